#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/sweep.hpp"
#include "place.hpp"
#include "sweep_fields.hpp"
#include "table_writer.hpp"

namespace cornered::app {

/// What one cell of a sweep gave.
struct CellResult {
  std::size_t cell = 0;
  std::optional<GraphSource> source{};
  /// Lines of JSON.
  std::vector<std::string> answers{};
  /// Why it has none, if it was refused.
  std::string error{};
  bool too_large = false;
};

/// "rest-after" for --rest-after.
std::string option_heading(std::string_view option);

/// Lays out a sweep's cells, which come in order: as a grid if it has two axes, and otherwise with
/// a row for each answer.
class SweepTable {
 public:
  /// The columns are those of `first`, which has an answer. With `numbered`, a cell may have more.
  SweepTable(const core::Sweep& sweep, TableFormat format, const CellResult& first, bool numbered);

  void add(const CellResult& result);

  /// Prints any row that was cut short.
  void close();

 private:
  struct Axis {
    std::string name;
    TableRow labels;
  };

  [[nodiscard]] std::vector<Axis> find_axes() const;
  [[nodiscard]] TableWriter begin_grid(const CellResult& first);
  [[nodiscard]] TableWriter begin_list(const CellResult& first);
  [[nodiscard]] std::vector<Field> source_fields(const CellResult& result) const;
  [[nodiscard]] std::vector<Field> label_fields(const CellResult& result) const;
  [[nodiscard]] std::vector<Field> answer_fields(const std::string& answer) const;
  void add_to_grid(const CellResult& result);
  void add_to_list(const CellResult& result, const std::vector<Field>& answer);

  const core::Sweep& sweep_;
  TableFormat format_;
  bool numbered_;
  bool shows_graph6_;
  bool shows_name_;
  std::vector<Axis> axes_;
  bool is_grid_;
  TableRow answer_headings_;
  TableRow open_row_;
  TableWriter writer_;
};

}  // namespace cornered::app
