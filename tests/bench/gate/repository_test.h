// The gate on git repositories that a test makes.

#ifndef TESTS_BENCH_GATE_REPOSITORY_TEST_H_
#define TESTS_BENCH_GATE_REPOSITORY_TEST_H_

#include <string>

#include <gmock/gmock.h>

#include "tests/bench/gate/compare_test.h"

namespace ladder::bench {

class RepositoryTest : public CompareTest {
 protected:
  // A project whose build copies a program under the name in its one file.
  void CommitProject(const std::string& name) const {
    scratch_.Write("build.sh", "mkdir -p bin; cp '" + kAwkward.string() + "' bin/" + name + "\n" +
                                   R"(printf '#!/bin/sh\nexec "${0%%/*}/)" + name +
                                   R"(" "$@"\n' >bin/run; chmod +x bin/run)" + "\n");
    Git("git init -q; commit " + name);
  }

  // With `commit MESSAGE`, and with submodules allowed to come from a folder.
  std::string Git(const std::string& command) const {
    return Shell(
        "git() { command git -c user.name=test -c user.email=test@example.invalid -c "
        "protocol.file.allow=always \"$@\"; }\n"
        "commit() { git add -A; git commit -qm \"$1\"; }\n" +
        command);
  }

  // In origin/, with a submodule that has one of its own, and the tag v1 one commit back. Its build
  // needs all of them, and writes to `seen` what it was given.
  void MakeOrigin(const std::string& options = "") const {
    scratch_.Write(
        "build.sh",
        "echo \"$(git describe --tags --always --dirty) $(cat file lib/deep/file | xargs)\" >>'" +
            (scratch_ / "seen") + "'; cp '" + kAwkward.string() + "' program\n");
    Git("for name in deep lib origin; do git init -q " + options + " $name; done\n" + R"(
      (cd deep; echo a >file; commit a)
      (cd lib; git submodule -q add ../deep deep; commit a)
      cd origin; git config uploadpack.allowFilter true; cp ../build.sh .; echo program >.gitignore
      git submodule -q add ../lib lib; git submodule -q update --init --recursive
      echo 1 >file; commit 1; git tag v1
      (cd ../deep; echo b >file; commit b)
      (cd ../lib/deep; git pull -q; cd ..; commit b)
      git submodule -q update --remote; (cd lib; git submodule -q update)
      echo 2 >file; commit 2; git tag v2)");
  }

  Finished CompareIn(const std::string& folder, const std::string& ref,
                     const std::string& variable = "A=") const {
    scratch_.Write("seen", "");
    return Execute("env", {"-C", scratch_ / folder, "XDG_CACHE_HOME=" + cache_.path().string(),
                           variable, kFixtures, "compare", ref, "--build", "sh -e build.sh",
                           "--binary", "program", "--filter", "told faster", "--out", out_.path()});
  }

  // What the builds of the ref and of the working tree saw.
  std::string Seen(const std::string& folder, const std::string& ref) const {
    const Finished run = CompareIn(folder, ref);
    EXPECT_TRUE(run.ok()) << run.err;
    return scratch_.Read("seen");
  }
};

}  // namespace ladder::bench

#endif  // TESTS_BENCH_GATE_REPOSITORY_TEST_H_
