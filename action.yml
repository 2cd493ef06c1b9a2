name: ladder regression gate
description: Fails a change that makes a command or a benchmark slower, and says why.

inputs:
  binary:
    description: A Google Benchmark program or a suite that the build makes, from the repository's root.
  command:
    description: Or any command, run by sh at the root and timed as a whole.
  timings:
    description: Or a command that prints its own timings, or writes them to {out}.
  prepare:
    description: What to run before each run of that command, untimed.
  build:
    description: How to build it, run by sh at the root. For a binary, CMake's release preset by default.
  base:
    description: The ref to compare with. By default what the pull request or the merge group builds on, or the commit before the push.
  flags:
    description: More flags for `ladder compare`, one word a line, such as --allow-inconclusive.
  arguments:
    description: Arguments for the program, one a line.
  comment:
    description: Whether to keep a comment on the pull request up to date.
    default: "true"
  token:
    description: For that comment.
    default: ${{ github.token }}

outputs:
  outcome:
    description: passed, failed or inconclusive.
    value: ${{ steps.gate.outputs.outcome }}
  results:
    description: The folder with compare.json, compare.md, compare.svg and junit.xml.
    value: ${{ steps.gate.outputs.results }}

runs:
  using: composite
  steps:
    - id: gate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/gate"'
      env:
        GATE_BINARY: ${{ inputs.binary }}
        GATE_COMMAND: ${{ inputs.command }}
        GATE_TIMINGS: ${{ inputs.timings }}
        GATE_PREPARE: ${{ inputs.prepare }}
        GATE_BUILD: ${{ inputs.build }}
        GATE_BASE: ${{ inputs.base }}
        GATE_BEFORE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        GATE_PULL_HEAD: ${{ github.event.pull_request.head.sha }}
        GATE_FLAGS: ${{ inputs.flags }}
        GATE_ARGUMENTS: ${{ inputs.arguments }}
    - if: ${{ !cancelled() && inputs.comment == 'true' && github.event.pull_request.number }}
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/gate-comment"'
      env:
        GH_TOKEN: ${{ inputs.token }}
        GATE_PULL: ${{ github.event.pull_request.number }}
        GATE_RESULTS: ${{ steps.gate.outputs.results }}
        GATE_KEY: ${{ github.workflow }} ${{ github.job }} ${{ toJSON(matrix) }} ${{ inputs.binary }} ${{ inputs.command }} ${{ inputs.timings }}
