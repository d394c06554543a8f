#include "census/checkpoint.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <chrono>
#include <fstream>
#include <queue>
#include <sstream>
#include <thread>

#include "base/file_error.hpp"
#include "base/output_file.hpp"
#include "base/text.hpp"
#include "census/stored_json.hpp"

namespace cornered::core::census {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view file_title = "cornered checkpoint ";
constexpr std::uint64_t file_version = 1;
constexpr const char* job_name = "job";

[[noreturn]] void fail_to_write(const fs::path& path) {
  throw FileError(fmt::format("cannot write '{}': {}; what was saved before is safe", path.string(),
                              std::generic_category().message(errno)));
}

[[noreturn]] void refuse_damaged(const fs::path& path) {
  throw InputError(
      fmt::format("'{}' is damaged; remove it, and that work is done again", path.string()));
}

Descriptor open_to_write(const fs::path& path) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (file.number() < 0) fail_to_write(path);
  return file;
}

std::string sealed(std::string_view json) {
  return fmt::format("{}{}\n{}\n{:08x}\n", file_title, file_version, json,
                     crc32_z(0, reinterpret_cast<const Bytef*>(json.data()), json.size()));
}

std::string piece_name(std::uint32_t residue) { return fmt::format("piece-{}", residue); }

std::optional<std::string> any_saved_work(const fs::path& folder) {
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    std::string name = file.path().filename();
    if (name.starts_with("piece-") || name.starts_with("cell-")) return name;
  }
  return std::nullopt;
}

fs::path matches_path(const CheckpointFolder& folder, std::uint32_t residue) {
  return folder.path() / (piece_name(residue) + ".matches");
}

// Reads a file of matches a block at a time, and keeps it closed in between, as there may be many.
class MatchReader {
 public:
  explicit MatchReader(fs::path path) : path_(std::move(path)) {}

  // False at the end.
  bool advance() {
    constexpr std::size_t block = 1 << 14;
    for (start_ = end_; (end_ = bytes_.find('\n', start_)) == std::string::npos;) {
      bytes_.erase(0, std::exchange(start_, 0));
      const std::size_t had = bytes_.size();
      bytes_.resize((2 * had) + block);
      std::ifstream file(path_, std::ios::binary);
      if (!file.seekg(offset_)) refuse_damaged(path_);
      file.read(&bytes_[had], static_cast<std::streamsize>(had + block));
      bytes_.resize(had + static_cast<std::size_t>(file.gcount()));
      offset_ += file.gcount();
      if (file.gcount() == 0) return false;
    }
    ++end_;
    const std::size_t space = bytes_.find(' ', start_);
    const auto number = parse_digits(std::string_view(bytes_).substr(start_, space - start_));
    if (!number || space >= end_) refuse_damaged(path_);
    line_ = *number;
    start_ = space + 1;
    return true;
  }

  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] std::string_view text() const {
    return std::string_view(bytes_).substr(start_, end_ - start_);
  }

 private:
  fs::path path_;
  std::streamoff offset_ = 0;
  std::string bytes_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::uint64_t line_ = 0;
};

}  // namespace

CheckpointFolder::CheckpointFolder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  fs::create_directories(path_, error);
  if (!fs::is_directory(path_)) {
    throw InputError(
        fmt::format("--checkpoint: '{}' cannot be a folder: {}", path_.string(), error.message()));
  }
}

std::optional<std::string> CheckpointFolder::job() const { return read(job_name); }

// Tasks of a job array may all begin at once, and their file system may have no locks.
void CheckpointFolder::claim(const std::string& job) const {
  // Work is saved only after its job, so the job is looked for last.
  const std::optional<std::string> work = any_saved_work(path_);
  if (!this->job()) {
    if (work) {
      throw InputError(fmt::format("'{}' has the file '{}', but no job; give another folder",
                                   path_.string(), *work));
    }
    OutputFile file(path_ / job_name);
    file.write(sealed(job));
    file.finish_unless_present();
  }
  const std::string first = this->job().value_or(job);
  refuse_ignored_budget(first, fmt::format("the checkpoint '{}'", path_.string()));
  if (const std::optional<std::string> difference = job_difference(first, job)) {
    throw InputError(fmt::format("the checkpoint '{}' is of another job: {}; give another folder",
                                 path_.string(), *difference));
  }
}

std::optional<std::string> CheckpointFolder::read(const std::string& name) const {
  const fs::path path = path_ / name;
  if (!fs::exists(path)) return std::nullopt;
  std::ostringstream whole;
  whole << std::ifstream(path, std::ios::binary).rdbuf();
  const std::string text = whole.str();
  const std::vector<std::string_view> lines = split(text, '\n');
  if (!text.starts_with(file_title)) {
    throw InputError(
        fmt::format("'{}' is not a file of a checkpoint, or cannot be read", path.string()));
  }
  const std::optional<std::uint64_t> version =
      parse_digits(lines[0].substr(lines[0].rfind(' ') + 1));
  if (version > file_version) {
    throw InputError(fmt::format("'{}' has format version {}, which needs a later cornered",
                                 path.string(), version.value_or(0)));
  }
  if (lines.size() < 2 || text != sealed(lines[1])) refuse_damaged(path);
  return std::string(lines[1]);
}

void CheckpointFolder::write(const std::string& name, std::string_view json) const {
  OutputFile file(path_ / name);
  file.write(sealed(json));
  file.finish();
}

PieceFiles::PieceFiles(const CheckpointFolder& folder, std::uint32_t residue)
    : folder_(folder),
      name_(piece_name(residue)),
      matches_path_(matches_path(folder, residue)),
      matches_(open_to_write(matches_path_)) {
  // A generator that is being started shares our locks until its exec, even if we are killed.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  // Some shared file systems have no locks, and then we go without.
  while (flock(matches_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    if (std::chrono::steady_clock::now() >= deadline) {
      throw InputError(fmt::format("another run is using '{}'", (folder.path() / name_).string()));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

PieceState PieceFiles::load() {
  const std::optional<std::string> json = folder_.read(name_);
  const PieceState state = json ? piece_from_json(*json) : PieceState();
  if (fs::file_size(matches_path_) < state.match_bytes) {
    throw InputError(fmt::format("'{}' is cut short; remove '{}', and that work is done again",
                                 matches_path_.string(), (folder_.path() / name_).string()));
  }
  return state;
}

// Each match has one place in the file, so two runs without locks write the same bytes there.
std::uint64_t PieceFiles::write_at(std::uint64_t offset, const Matches& matches) {
  std::string bytes;
  std::size_t start = 0;
  for (const std::uint64_t line : matches.lines) {
    const std::size_t end = matches.text.find('\n', start) + 1;
    fmt::format_to(std::back_inserter(bytes), "{} ", line);
    bytes.append(matches.text, start, end - start);
    start = end;
  }
  for (std::string_view left = bytes; !left.empty();) {
    const ssize_t written =
        pwrite(matches_.number(), left.data(), left.size(), static_cast<off_t>(offset));
    if (written < 0 && errno != EINTR) fail_to_write(matches_path_);
    const auto count = static_cast<std::size_t>(std::max<ssize_t>(written, 0));
    left.remove_prefix(count);
    offset += count;
  }
  return offset;
}

void PieceFiles::end_matches_at(std::uint64_t offset) {
  if (ftruncate(matches_.number(), static_cast<off_t>(offset)) != 0) fail_to_write(matches_path_);
}

void PieceFiles::save(const PieceState& state) const {
  if (state.match_bytes > 0 && fsync(matches_.number()) != 0) fail_to_write(matches_path_);
  folder_.write(name_, piece_json(state));
}

void send_matches(const CheckpointFolder& folder, const Job& job, const CensusOptions& options) {
  constexpr std::size_t block = 1 << 16;
  using Next = std::pair<std::uint64_t, std::size_t>;  // A line, and its reader.
  std::vector<MatchReader> readers;
  std::priority_queue<Next, std::vector<Next>, std::greater<>> queue;
  for (std::uint32_t piece = 0; piece < job.pieces; ++piece) {
    MatchReader reader(matches_path(folder, job.residue(piece)));
    if (!reader.advance()) continue;
    queue.emplace(reader.line(), readers.size());
    readers.push_back(std::move(reader));
  }
  std::string lines;
  while (!queue.empty()) {
    const std::size_t first = queue.top().second;
    queue.pop();
    lines += readers[first].text();
    if (readers[first].advance()) queue.emplace(readers[first].line(), first);
    if (lines.size() < block && !queue.empty()) continue;
    if (options.should_stop()) throw Stopped{StopReason::interrupted};
    options.on_matches(std::exchange(lines, {}));
  }
}

}  // namespace cornered::core::census
