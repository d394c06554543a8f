#include "formats/byte_source.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <istream>
#include <new>
#include <utility>

#include "cornered/errors.hpp"
#include "formats/recoder.hpp"

namespace cornered::core::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t chunk_bytes = 1 << 14;

// Stops after each line, so that the stream is left just after the last graph that was read.
class StreamBytes : public ByteSource {
 public:
  explicit StreamBytes(std::streambuf& stream) : stream_(stream) {}

 private:
  bool produce(std::string& bytes) override {
    for (std::size_t count = 0; count < chunk_bytes; ++count) {
      const int byte = stream_.sbumpc();
      if (byte == std::streambuf::traits_type::eof()) return false;
      bytes += static_cast<char>(byte);
      if (byte == '\n' || stream_.in_avail() <= 0) break;
    }
    return true;
  }

  std::streambuf& stream_;
};

class GzipBytes : public ByteSource {
 public:
  explicit GzipBytes(std::unique_ptr<ByteSource> packed) : packed_(std::move(packed)) {
    constexpr int with_gzip_header = 16;
    if (inflateInit2(&zlib_, MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc();
  }
  ~GzipBytes() override { inflateEnd(&zlib_); }
  GzipBytes(const GzipBytes&) = delete;
  GzipBytes& operator=(const GzipBytes&) = delete;

 private:
  bool produce(std::string& bytes) override {
    // After a full chunk zlib may have more to give without any input.
    const std::string_view input = packed_->peek(status_ == Z_OK && zlib_.avail_out == 0 ? 0 : 1);
    if (status_ == Z_STREAM_END) {
      if (input.empty()) return false;
      inflateReset(&zlib_);  // Files of gzip may be joined end to end.
    } else if (status_ == Z_BUF_ERROR && input.empty()) {
      throw InputError("the gzip data stops short, so the file is cut off");
    }
    zlib_.next_in = reinterpret_cast<const Bytef*>(input.data());
    zlib_.avail_in = static_cast<uInt>(input.size());
    zlib_.next_out = reinterpret_cast<Bytef*>(chunk_.data());
    zlib_.avail_out = chunk_bytes;
    status_ = inflate(&zlib_, Z_SYNC_FLUSH);
    if (status_ != Z_OK && status_ != Z_STREAM_END && status_ != Z_BUF_ERROR) {
      throw InputError(fmt::format("the gzip data is damaged: {}",
                                   zlib_.msg != nullptr ? zlib_.msg : "no memory"));
    }
    packed_->skip(input.size() - zlib_.avail_in);
    bytes.append(chunk_, 0, chunk_bytes - zlib_.avail_out);
    return true;
  }

  std::unique_ptr<ByteSource> packed_;
  std::string chunk_ = std::string(chunk_bytes, '\0');
  z_stream zlib_{};
  int status_ = Z_OK;
};

class RecodedBytes : public ByteSource {
 public:
  RecodedBytes(std::unique_ptr<ByteSource> wide, const char* encoding)
      : wide_(std::move(wide)), encoding_(encoding), recoder_(encoding) {}

 private:
  bool produce(std::string& bytes) override {
    constexpr std::size_t widest_character = 4;
    if (wide_->peek().empty()) return false;
    for (std::size_t least = 1; least <= widest_character; ++least) {
      if (const std::size_t used = recoder_.convert(wide_->peek(least), bytes); used > 0) {
        wide_->skip(used);
        return true;
      }
    }
    throw InputError(fmt::format("the text is {}, but is damaged or cut off here", encoding_));
  }

  std::unique_ptr<ByteSource> wide_;
  const char* encoding_;
  Recoder recoder_;
};

// Without a byte-order mark, UTF-16 shows by the zero half of its first character.
const char* wide_encoding(ByteSource& bytes) {
  const std::string_view start = bytes.peek(2);
  if (start.size() < 2) return nullptr;
  if (start.starts_with("\xFF\xFE")) {
    return bytes.peek(4).starts_with("\xFF\xFE\0\0"sv) ? "UTF-32LE" : "UTF-16LE";
  }
  if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) return "UTF-16BE";
  if (start[0] != 0 && start[1] == 0) return "UTF-16LE";
  return start[0] == 0 && bytes.peek(4).starts_with("\0\0\xFE\xFF"sv) ? "UTF-32BE" : nullptr;
}

}  // namespace

std::string_view ByteSource::peek(std::size_t least) {
  while (bytes_.size() - used_ < least && !ended_) {
    bytes_.erase(0, std::exchange(used_, 0));
    ended_ = true;  // It stays so if this throws.
    ended_ = !produce(bytes_);
  }
  return std::string_view(bytes_).substr(used_);
}

std::unique_ptr<ByteSource> open_text(std::istream& input) {
  if (input.fail()) throw InputError("the input cannot be read");
  return open_text(std::make_unique<StreamBytes>(*input.rdbuf()));
}

std::unique_ptr<ByteSource> open_text(std::unique_ptr<ByteSource> bytes) {
  if (bytes->peek(2).starts_with("\x1F\x8B")) bytes = std::make_unique<GzipBytes>(std::move(bytes));
  if (const char* const encoding = wide_encoding(*bytes)) {
    bytes = std::make_unique<RecodedBytes>(std::move(bytes), encoding);
  }
  return bytes;
}

}  // namespace cornered::core::formats
