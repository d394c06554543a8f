#pragma once

#include <chrono>
#include <functional>
#include <map>

#include "api/options.hpp"
#include "cornered/certificate.hpp"
#include "deadline.hpp"
#include "output.hpp"
#include "place.hpp"
#include "status.hpp"
#include "terminal.hpp"

namespace cornered::app {

/// What the commands that solve games share: the places to play, the limits and the output.
class Command {
 public:
  /// Solves one game and prints it. Returns why it was cut short, if it was.
  using Answer = std::function<std::optional<StopReason>(const Place&)>;

  /// Adds one proof to the certificate. Returns why it was cut short, if it was.
  using Proof = std::function<std::optional<StopReason>(CertificateWriter&, const RunOptions&)>;

  /// A certificate must not replace the request's file, or `other_file`. Throws InputError.
  explicit Command(const core::Request& request, const Output& output = {},
                   const std::optional<std::string>& other_file = {});

  /// Answers for the request's arena, or for each graph of its file, until one is cut short.
  /// A cell of a table answers for one graph only.
  Status for_each_place(const Answer& answer);

  /// From a file that must hold exactly one. Throws InputError, and ReadStopped at the deadline,
  /// which `main` turns into the exit status.
  const EdgeList& read_one_graph(const std::string& path);

  /// For the answer just printed. Does nothing unless a certificate is wanted.
  std::optional<StopReason> prove(const Proof& proof);

  /// Keeps the proofs so far. `for_each_place` does so however it ends.
  void finish_certificate();

  /// For the next game. They end it with the command, and show its progress.
  [[nodiscard]] RunOptions run_options();

  void print(std::string_view answer, void (*write)(std::string_view) = write_output);
  void remark(std::string_view message);

  [[nodiscard]] bool is_cell() const { return cell_ != nullptr; }
  [[nodiscard]] bool colour() const { return colour_; }
  [[nodiscard]] const Deadline& deadline() const { return deadline_; }

 private:
  const core::Request& request_;
  TableCell* cell_;
  bool colour_ = wants_colour();
  Deadline deadline_;
  ProgressLine progress_;
  std::optional<CertificateWriter> certificate_;
  std::map<std::string, EdgeList> graphs_read_;
  std::chrono::steady_clock::time_point flushed_ = std::chrono::steady_clock::now();
};

}  // namespace cornered::app
