#pragma once

#include <sys/resource.h>

namespace bookgen {

// Each makes the system fail this process for as long as it lives.

// After so many renames, removals and syncs, all further ones fail. That is also what a kill at
// that moment would leave.
class DyingDisk {
 public:
  explicit DyingDisk(int changes_left);
  ~DyingDisk();
  DyingDisk(const DyingDisk&) = delete;
  DyingDisk& operator=(const DyingDisk&) = delete;
};

// A write is cut short at so many bytes, and then fails.
class FullDisk {
 public:
  explicit FullDisk(int bytes_a_file);
  ~FullDisk();
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;

 private:
  rlimit before_{};
};

// As NFS does it: a folder's lock is granted to everyone, and a file's only if it is open for
// writing. Without a lock service, every lock fails.
class NetworkDrive {
 public:
  enum class Locks : unsigned char { working, missing };
  explicit NetworkDrive(Locks locks);
  ~NetworkDrive();
  NetworkDrive(const NetworkDrive&) = delete;
  NetworkDrive& operator=(const NetworkDrive&) = delete;
};

}  // namespace bookgen
