#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace cornered::core {

/// The cores that this process may run on, within its CPU quota.
unsigned available_cores();

/// Runs `task` where it has this much stack, and waits for it. Its exception comes out here.
void run_with_stack(std::size_t bytes, const std::function<void()>& task);

/// Shares numbered tasks among a fixed number of slots, each run by one thread at a time.
class ThreadPool {
 public:
  using Task = std::function<void(std::size_t index, unsigned slot)>;

  /// One slot starts no thread.
  explicit ThreadPool(unsigned slots);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  /// Starts tasks 0 to count - 1 in that order and waits for them. If one throws, no more start,
  /// and its exception comes out here.
  void for_each(std::size_t count, const Task& task);

 private:
  struct Threads;

  unsigned slots_;
  std::unique_ptr<Threads> threads_;
};

}  // namespace cornered::core
