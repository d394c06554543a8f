#include "command.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "cornered/errors.hpp"
#include "graph_file.hpp"

namespace cornered::app {
namespace {

// Answers that came slowly are sent at once, and quick ones in blocks.
constexpr std::chrono::milliseconds flush_interval{50};

bool is_same_file(const std::string& one, const std::string& other) {
  namespace fs = std::filesystem;
  std::error_code error;
  return fs::equivalent(one, other, error) ||
         fs::weakly_canonical(fs::absolute(one, error), error) ==
             fs::weakly_canonical(fs::absolute(other, error), error);
}

}  // namespace

Command::Command(const core::Request& request, const Output& output,
                 const std::optional<std::string>& other_file)
    : request_(request), cell_(output.cell), deadline_(request.run.time_limit) {
  if (!request.certificate) return;
  const std::string& path = *request.certificate;
  for (const std::optional<std::string>& used : {request.file, other_file}) {
    if (used && is_same_file(path, *used == "-" ? "/dev/stdin" : *used)) {
      throw InputError(fmt::format("--certificate: this command has another use for '{}'", path));
    }
  }
  if (is_cell()) return;
  defer_termination();
  core::blaming("--certificate", [&] { certificate_.emplace(path); });
}

Status Command::for_each_place(const Answer& answer) {
  if (is_cell()) {
    return status_for(request_.file ? answer(cell_->place) : answer({.arena = request_.arena}));
  }
  Status status{};
  try {
    status = request_.file ? GraphFile(*request_.file, request_.reading, deadline_).for_each(answer)
                           : status_for(answer({.arena = request_.arena}));
  } catch (...) {
    if (certificate_ && certificate_->proofs() > 0) finish_certificate();
    throw;
  }
  finish_certificate();
  return status;
}

std::optional<StopReason> Command::prove(const Proof& proof) {
  std::optional<CertificateWriter>& writer = is_cell() ? cell_->table.certificate_ : certificate_;
  if (!writer) return std::nullopt;
  if (!request_.file) flush_output();
  const std::optional<StopReason> stopped = proof(*writer, run_options());
  progress_.clear();
  if (stopped) {
    remark(core::lower_case(describe(*stopped)) + " before that answer's proof was done");
  }
  return stopped;
}

void Command::finish_certificate() {
  if (!certificate_) return;
  if (certificate_->proofs() == 0) {
    return remark("no certificate is written, as nothing was proved");
  }
  certificate_->finish();
}

const EdgeList& Command::read_one_graph(const std::string& path) {
  if (is_cell()) return cell_->table.read_one_graph(path);
  // A pipe could not be read again for the next cell.
  if (!graphs_read_.contains(path)) {
    graphs_read_.emplace(path, GraphFile(path, request_.reading, deadline_).only_graph());
  }
  return graphs_read_.at(path);
}

RunOptions Command::run_options() {
  RunOptions options = request_.run;
  deadline_.limit(options);
  progress_.watch(options);
  if (request_.verbose) options.on_note = [this](const std::string& note) { remark(note); };
  return options;
}

void Command::print(std::string_view answer, void (*write)(std::string_view)) {
  progress_.clear();
  if (is_cell()) {
    cell_->answers += answer;
    return;
  }
  write(answer);
  if (const auto now = std::chrono::steady_clock::now(); now - flushed_ >= flush_interval) {
    flush_output();
    flushed_ = now;
  }
}

void Command::remark(std::string_view message) {
  if (is_cell()) {
    cell_->remarks.emplace_back(message);
    return;
  }
  progress_.clear();
  write_remark(message);
}

}  // namespace cornered::app
