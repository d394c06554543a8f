#include "game_command.hpp"

#include "graph_file.hpp"

namespace cornered::app {
namespace {

RunOptions limits_in(const core::Settings& settings) {
  core::Request request;
  core::apply_options(core::limit_options(), settings, request);
  return request.run;
}

}  // namespace

std::optional<std::string> take_option(core::Settings& settings, const std::string& option) {
  auto entry = settings.extract(option);
  return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
}

GameCommand::GameCommand(const core::Settings& settings)
    : limits_(limits_in(settings)), first_answer_(limits_.time_limit) {}

RunOptions GameCommand::first_run_options() {
  RunOptions options = run_options();
  first_answer_.limit(options);
  return options;
}

RunOptions GameCommand::run_options() {
  RunOptions options = limits_;
  options.should_stop = [this] { return deadline_.reached().has_value(); };
  progress_.watch(options);
  return options;
}

core::play::GraphLoader GameCommand::loader() const {
  return [this](const std::string& path, const GraphReadOptions& options) {
    return GraphFile(path, options, first_answer_).only_graph();
  };
}

std::unique_ptr<core::play::Session> GameCommand::open(std::string_view command,
                                                       core::Settings settings) {
  const std::string moves = take_option(settings, "--play").value_or("");
  auto session = core::play::open_session(command, settings, loader(), first_run_options());
  // Reading the files has taken some of the time.
  session->limit(first_run_options());
  for (const std::string_view name : core::split_names(moves, ',')) {
    if (!name.empty()) core::blaming("--play", [&] { session->play(session->find_move(name)); });
  }
  return session;
}

}  // namespace cornered::app
