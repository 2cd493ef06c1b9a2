#include "bench/process/sandbox.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <system_error>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "bench/process/call_filter.h"
#include "bench/support/descriptor.h"
#include "bench/support/files.h"

namespace ladder::bench {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kReadFile = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t kReadFolder = kReadFile | LANDLOCK_ACCESS_FS_READ_DIR;
// Plain files and folders only, so that nothing that is left there can mislead whoever reads it.
constexpr std::uint64_t kUseFolder = kReadFolder | LANDLOCK_ACCESS_FS_WRITE_FILE |
                                     LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                     LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR;
constexpr std::uint64_t kAllOfFirstVersion = 2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1;

long LandlockVersion() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool IsAtOrBelow(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

void AddCanonical(const fs::path& path, std::vector<fs::path>& paths) {
  std::error_code error;
  if (fs::path real = fs::canonical(path, error); !error) paths.push_back(std::move(real));
}

class LandlockRules {
 public:
  LandlockRules(std::uint64_t handled, bool keeps_signals_in) {
    // The files, the network and the scopes. Debian 12's header knows only the first.
    constexpr std::uint64_t kScopeOfSignals = 2;
    const std::array<std::uint64_t, 3> attributes = {handled, 0,
                                                     keeps_signals_in ? kScopeOfSignals : 0};
    rules_ = Descriptor(syscall(SYS_landlock_create_ruleset, &attributes, sizeof(attributes), 0));
    if (!rules_.is_open()) ThrowErrno("cannot use Landlock");
  }

  void Grant(const fs::path& path, std::uint64_t access) const {
    const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
    const landlock_path_beneath_attr rule{.allowed_access = access, .parent_fd = file.get()};
    if (file.is_open() &&
        syscall(SYS_landlock_add_rule, rules_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
      ThrowErrno("cannot let a sandbox use " + path.string());
  }

  // Landlock can only allow. So of a folder with something to hide, it allows each other entry.
  void GrantReading(const fs::path& path, const std::vector<fs::path>& hidden) const {
    const auto is_inside = [&](const fs::path& each) { return IsAtOrBelow(each, path); };
    if (std::ranges::none_of(hidden, is_inside))
      return Grant(path, fs::is_directory(path) ? kReadFolder : kReadFile);
    if (std::ranges::count(hidden, path) > 0) return;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(path, ignored)) {
      if (!entry.is_symlink()) GrantReading(entry, hidden);
    }
  }

  void Enforce() const {
    if (syscall(SYS_landlock_restrict_self, rules_.get(), 0) != 0)
      ThrowErrno("cannot use Landlock");
  }

 private:
  Descriptor rules_;
};

// Root would else be able to raise its limits again.
void GiveUpPrivileges() {
  __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3, .pid = 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || syscall(SYS_capset, &header, none.data()) != 0)
    ThrowErrno("cannot give up privileges");
}

}  // namespace

Sandbox Sandbox::OfSystem() {
  Sandbox sandbox;
  for (const fs::path prefix : {"/", "/usr", "/usr/local"}) {
    for (const char* folder : {"bin", "include", "lib", "lib64", "libexec", "share"})
      sandbox.Allow(prefix / folder);
  }
  for (const char* file : {"/dev/random", "/dev/urandom", "/dev/zero", "/etc/ld.so.cache",
                           "/etc/ssl/openssl.cnf", "/proc/cpuinfo", "/proc/meminfo",
                           "/proc/sys/vm/overcommit_memory", "/sys/devices/system/cpu"})
    sandbox.Allow(file);
  // Debian keeps parts of these runtimes among the settings.
  std::error_code ignored;
  for (const fs::path& path : fs::directory_iterator("/etc", ignored)) {
    const std::string name = path.filename();
    if (name.starts_with("python") || name.starts_with("java")) sandbox.Allow(path);
  }
  // With these, a program could have its answer from the reference.
  const fs::path own = ThisExecutable();
  for (const fs::path& prefix :
       {fs::path("/usr"), fs::path("/usr/local"), own.parent_path() / ".."}) {
    for (const char* name : {"bin/ladder", "bin/ladder-probe", "share/ladder"})
      sandbox.Hide(prefix / name);
  }
  sandbox.Hide(own);
  sandbox.Hide(own.string() + "-probe");
  for (std::vector<fs::path>* paths : {&sandbox.readable, &sandbox.hidden}) {
    std::ranges::sort(*paths);
    paths->erase(std::ranges::unique(*paths).begin(), paths->end());
  }
  return sandbox;
}

void Sandbox::Allow(const fs::path& path) { AddCanonical(path, readable); }
void Sandbox::Hide(const fs::path& path) { AddCanonical(path, hidden); }

std::string Sandbox::SearchPath() const {
  const char* const ours = std::getenv("PATH");
  std::vector<std::string> folders = absl::StrSplit(ours ? ours : "/usr/bin", ':');
  std::erase_if(folders, [&](const fs::path& folder) {
    std::error_code ignored;
    const fs::path real = fs::canonical(folder, ignored);
    return folder.is_relative() || std::ranges::none_of(readable, [&](const fs::path& allowed) {
             return IsAtOrBelow(real, allowed);
           });
  });
  return absl::StrJoin(folders, ":");
}

std::string WhyNoSandbox() {
  if (LandlockVersion() < 1)
    return absl::StrCat("Landlock, which came with Linux 5.13, is not to be had (",
                        std::strerror(errno), ")");
  return prctl(PR_GET_SECCOMP) < 0 ? "this kernel has no seccomp" : "";
}

void EnterSandbox(const Sandbox& sandbox) {
  // Nothing that was open may get in.
  for (const fs::path& open_file : fs::directory_iterator("/proc/self/fd")) {
    if (const int fd = std::stoi(open_file.filename()); fd > STDERR_FILENO)
      fcntl(fd, F_SETFD, FD_CLOEXEC);
  }
  const std::uint64_t moving = LandlockVersion() >= 2 ? LANDLOCK_ACCESS_FS_REFER : 0;
  const bool keeps_signals_in = LandlockVersion() >= 6;
  const LandlockRules rules(kAllOfFirstVersion | moving, keeps_signals_in);
  for (const fs::path& path : sandbox.readable) rules.GrantReading(path, sandbox.hidden);
  rules.Grant(".", kUseFolder | moving);
  rules.Grant("/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
  // Valgrind reads its own entry. It is left open, since the kernel may else make a new one, which
  // the rule would not know.
  if (open("/proc/self", O_PATH) >= 0) rules.Grant("/proc/self", kReadFolder);
  GiveUpPrivileges();
  rules.Enforce();
  FilterSystemCalls(keeps_signals_in);
}

}  // namespace ladder::bench
