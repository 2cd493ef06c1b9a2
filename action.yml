name: ladder regression gate
description: Fails a change that makes a Google Benchmark program or a ladder suite slower, and says why.

inputs:
  binary:
    description: The program that the build makes, from the repository's root.
    required: true
  build:
    description: How to build it, run by sh at the root. By default, CMake's release preset.
  base:
    description: The ref to compare with. By default what the pull request or the merge group builds on, or the commit before the push.
  flags:
    description: More flags for `ladder compare`, one word a line, such as --allow-inconclusive.
  arguments:
    description: Arguments for the program, one a line.

outputs:
  outcome:
    description: passed, failed or inconclusive.
    value: ${{ steps.gate.outputs.outcome }}
  results:
    description: The folder with compare.json, compare.md and compare.svg.
    value: ${{ steps.gate.outputs.results }}

runs:
  using: composite
  steps:
    - id: gate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/gate"'
      env:
        GATE_BINARY: ${{ inputs.binary }}
        GATE_BUILD: ${{ inputs.build }}
        GATE_BASE: ${{ inputs.base }}
        GATE_BEFORE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        GATE_PULL_HEAD: ${{ github.event.pull_request.head.sha }}
        GATE_FLAGS: ${{ inputs.flags }}
        GATE_ARGUMENTS: ${{ inputs.arguments }}
