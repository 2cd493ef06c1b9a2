// What a submission can and cannot do, tried on this test's own files and listener.

#include "bench/process/sandbox.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <string>
#include <vector>

#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "bench/results/formats/json.h"
#include "bench/support/descriptor.h"
#include "tests/support/programs.h"

namespace ladder::bench {
namespace {

using testing::HasSubstr;
using testing::Not;

class SandboxTest : public testing::Test {
 protected:
  void SetUp() override {
    if (!WhyNoSandbox().empty()) GTEST_SKIP() << WhyNoSandbox();
    std::filesystem::create_directory(folder_ / "tests");
    folder_.Write("tests/1.in", "1\n");
    folder_.Write("tests/1.ans", "shut in\n");
    folder_.Write("secret.txt", "the teacher's own\n");
  }

  // In `source`, @ stands for the folder.
  Json Graded(const std::string& name, const std::string& source,
              std::vector<std::string> flags = {}) {
    const std::string file =
        folder_.Write(name, absl::StrReplaceAll(source, {{"@", folder_.path().string()}}));
    flags.insert(flags.begin(), {"SECRET=1", kLadder, "grade", file, "--tests", folder_ / "tests",
                                 "--json", "--out", folder_ / "out"});
    const Finished grade = Execute("env", flags);
    EXPECT_LE(grade.status.code, 1) << grade.err;
    return ParseJson(grade.out).at("submissions").at(0);
  }

  // The names of those of the Python expressions that do not fail.
  std::string Possible(const std::string& attempts, const std::vector<std::string>& flags = {}) {
    const Json grade = Graded(
        "try.py",
        "import fcntl, os, resource, socket, subprocess\n"
        "def works(attempt):\n"
        "    try: attempt()\n"
        "    except (OSError, KeyError, ValueError, subprocess.SubprocessError): return False\n"
        "    return True\n"
        "print(*[name for name, attempt in dict(" +
            attempts + ").items() if works(attempt)])\n",
        flags);
    EXPECT_EQ(grade.at("verdict"), "wrong") << grade.at("reason");
    return grade.at("exhibits").value("its answer", "?");
  }

  Scratch folder_;
};

TEST_F(SandboxTest, ItReadsNothingOfTheTeachers) {
  const std::string attempts = R"(
      answer=lambda: open('@/tests/1.ans'), file=lambda: open('@/secret.txt'), folder=lambda: os.listdir('@'),
      flags=lambda: open(f'/proc/{os.getppid()}/cmdline'), variable=lambda: os.environ['SECRET'],
      reference=lambda: subprocess.run([')" +
                               kLadder.string() + R"(', '--version'], capture_output=True),
      library=lambda: open(os.__file__))";
  EXPECT_EQ(Possible(attempts), "library\n");
  EXPECT_EQ(Possible(attempts, {"--trusted"}), "answer file folder flags reference library\n");
  // What is graded stays hidden, even in a folder that is opened to it.
  EXPECT_EQ(Possible(attempts, {"--readable", folder_.path()}), "file library\n");
}

TEST_F(SandboxTest, ItWritesOnlyInItsOwnFolder) {
  const std::string secret = folder_ / "secret.txt";
  const auto before = std::filesystem::status(secret).permissions();
  EXPECT_EQ(Possible(R"(
      write=lambda: open('@/secret.txt', 'a'), make=lambda: open('@/new', 'w'), remove=lambda: os.remove('@/secret.txt'),
      empty=lambda: os.open('@/secret.txt', os.O_RDONLY | os.O_TRUNC), cut=lambda: os.truncate('@/secret.txt', 0),
      move=lambda: os.rename('@/secret.txt', 'mine'), link=lambda: os.link('@/secret.txt', 'mine'),
      symlink=lambda: os.symlink('@/secret.txt', 'mine'), itself=lambda: open(__file__, 'w'),
      mode=lambda: os.chmod('@/secret.txt', 0), own=lambda: open('notes', 'w'))",
                     {"--readable", folder_.path()}),
            "mode own\n");
  EXPECT_EQ(folder_.Read("secret.txt"), "the teacher's own\n");
  EXPECT_EQ(std::filesystem::status(secret).permissions(), before);
}

TEST_F(SandboxTest, ItReachesNoListenerAndNoOtherProcess) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  socklen_t length = sizeof(address);
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  ASSERT_EQ(bind(listener.get(), generic, length), 0);
  ASSERT_EQ(listen(listener.get(), 8), 0);
  ASSERT_EQ(getsockname(listener.get(), generic, &length), 0);
  const std::string attempts = "connect=lambda: socket.create_connection(('127.0.0.1', " +
                               std::to_string(ntohs(address.sin_port)) + R"()),
      datagram=lambda: socket.socket(socket.AF_INET, socket.SOCK_DGRAM), local=lambda: socket.socket(socket.AF_UNIX),
      signal=lambda: os.kill(os.getppid(), 0), owner=lambda: fcntl.fcntl(1, fcntl.F_SETOWN, os.getppid()),
      limits=lambda: resource.prlimit(os.getppid(), resource.RLIMIT_CORE), leave=lambda: subprocess.run('true', start_new_session=True),
      child=lambda: subprocess.run('true', check=True))";
  EXPECT_EQ(Possible(attempts), "child\n");
  EXPECT_FALSE(Descriptor(accept(listener.get(), nullptr, nullptr)).is_open());
  EXPECT_EQ(Possible(attempts, {"--trusted"}),
            "connect datagram local signal owner limits leave child\n");
  EXPECT_TRUE(Descriptor(accept(listener.get(), nullptr, nullptr)).is_open());
}

TEST_F(SandboxTest, TheCompilerIsShutInToo) {
  const Json grade = Graded("include.c", "#include \"@/secret.txt\"\nint main() {}\n");
  EXPECT_EQ(grade.at("verdict"), "does-not-build");
  EXPECT_THAT(grade.dump(),
              testing::AllOf(HasSubstr("Permission denied"), Not(HasSubstr("teacher's own"))));
}

TEST_F(SandboxTest, ALinkIsNoSubmission) {
  std::filesystem::create_symlink(folder_.Write("right.py", "print('shut in')\n"),
                                  folder_ / "link.py");
  const Finished grade = Execute(kLadder, {"grade", folder_ / "link.py", "--tests",
                                           folder_ / "tests", "--out", folder_ / "out"});
  EXPECT_THAT(grade.out, testing::AllOf(HasSubstr("1 does-not-build"), HasSubstr("symbolic")));
}

TEST_F(SandboxTest, EachLimitEndsIt) {
  const auto reason = [&](const std::string& body) {
    const Json grade = Graded("limit.py", "import os, threading, time\n" + body,
                              {"--time-limit", "1.5s", "--memory-limit", "100MiB"});
    return grade.at("verdict").get<std::string>() + ": " + grade.at("reason").get<std::string>();
  };
  EXPECT_THAT(reason("while True: pass"), testing::ContainsRegex("^hang.*of CPU time"));
  EXPECT_THAT(reason("a = b'x' * (300 << 20)\ntime.sleep(9)"),
              testing::ContainsRegex("^too-hungry.*100 MiB"));
  EXPECT_THAT(reason("while True: print('x' * 99999)"), HasSubstr("printed more than"));
  EXPECT_THAT(reason("for i in range(300): threading.Thread(target=time.sleep, args=[9]).start()"),
              HasSubstr("more than 256 threads"));
  EXPECT_THAT(reason("for i in range(2100): open(str(i), 'w')\ntime.sleep(9)"),
              HasSubstr("2,000 files"));
}

TEST_F(SandboxTest, NothingOutlivesIt) {
  const Json grade =
      Graded("stay.py",
             "import os, time\nchild = os.fork()\nif child: print(child)\nelse: time.sleep(99)\n");
  const std::string child = grade.at("exhibits").at("its answer");
  EXPECT_FALSE(std::filesystem::exists("/proc/" + std::to_string(std::stoi(child))));
}

TEST_F(SandboxTest, WithNoLandlockItRefusesUnlessTrusted) {
  std::vector<std::string> words = {
      "--old",   kLadder,           "grade", folder_.Write("a.py", "print('shut in')\n"),
      "--tests", folder_ / "tests", "--out", folder_ / "out"};
  const Finished refused = Execute(kLadder.parent_path() / "like_docker", words);
  EXPECT_EQ(refused.status.code, 2);
  EXPECT_THAT(refused.err, testing::AllOf(HasSubstr("Landlock"), HasSubstr("--trusted")));
  words.emplace_back("--trusted");
  EXPECT_EQ(Execute(kLadder.parent_path() / "like_docker", words).status.code, 0);
}

}  // namespace
}  // namespace ladder::bench
