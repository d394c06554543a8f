#include "sweep_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace cornered::app {
namespace {

const char* refusal_word(const CellResult& result) {
  return result.too_large ? "too large" : "invalid";
}

std::string longest_of(const TableRow& texts) {
  return *std::ranges::max_element(texts, {}, &std::string::size);
}

// A bare number would not say what it counts.
TableRow named_labels(const std::string& name, TableRow labels) {
  for (std::string& label : labels) {
    const bool is_number = label.find_first_not_of("0123456789.x") == std::string::npos;
    if (is_number || label == "inf") label = fmt::format("{}={}", name, label);
  }
  return labels;
}

// Later games tend to be larger, and their results longer.
std::string with_room(const Field& first) {
  constexpr auto usual_widths = std::to_array<std::pair<std::string_view, std::size_t>>(
      {{"graph6", 12}, {"winner", 7}, {"placement", 14}, {"stages", 12}, {"stages (height)", 28}});
  std::string text = first.text;
  for (const auto& [heading, width] : usual_widths) {
    if (heading == first.heading) text.resize(std::max(text.size(), width), ' ');
  }
  return text;
}

template <class Part>
TableRow column_of(const std::vector<Field>& fields, Part part) {
  TableRow row(fields.size());
  std::ranges::transform(fields, row.begin(), part);
  return row;
}

}  // namespace

std::string option_heading(std::string_view option) {
  return std::string(option == "SIZE" ? "board" : option.substr(option.find_first_not_of('-')));
}

SweepTable::SweepTable(const core::Sweep& sweep, TableFormat format, const CellResult& first,
                       bool numbered)
    : sweep_(sweep),
      format_(format),
      numbered_(numbered),
      shows_graph6_(first.source && !first.source->text.empty()),
      shows_name_(first.source && !first.source->name.empty()),
      axes_(find_axes()),
      is_grid_(axes_.size() + (first.source ? 1 : 0) == 2 && format != TableFormat::csv &&
               !numbered),
      writer_(is_grid_ ? begin_grid(first) : begin_list(first)) {}

std::vector<SweepTable::Axis> SweepTable::find_axes() const {
  std::vector<Axis> axes;
  for (const core::SweptOption& option : sweep_.swept()) {
    if (option.ranges.empty()) axes.push_back({option_heading(option.name), option.values});
    for (std::size_t n = 0; n < option.ranges.size(); ++n) {
      const std::string letter(1, static_cast<char>('A' + n));
      axes.push_back({option.pattern, named_labels(letter, option.ranges[n])});
    }
  }
  return axes;
}

TableWriter SweepTable::begin_grid(const CellResult& first) {
  const Field summary = summary_field(first.answers.front());
  const std::vector<Field> labels =
      first.source ? source_fields(first)
                   : std::vector<Field>{{axes_.front().name, longest_of(axes_.front().labels)}};
  TableRow heading = column_of(labels, &Field::heading);
  TableRow samples = column_of(labels, with_room);
  for (const std::string& label : named_labels(axes_.back().name, axes_.back().labels)) {
    heading.push_back(label);
    samples.push_back(with_room({summary.heading, summary.text + "   "}));
  }
  return {format_, "Each cell: " + summary.heading, heading, samples};
}

TableWriter SweepTable::begin_list(const CellResult& first) {
  std::vector<Field> fields = label_fields(first);
  const std::span swept_fields = std::span(fields).last(sweep_.swept().size());
  for (std::size_t n = 0; n < swept_fields.size(); ++n) {
    swept_fields[n].text = longest_of(sweep_.swept()[n].values);
  }
  for (const Field& field : answer_fields(first.answers.front())) {
    answer_headings_.push_back(field.heading);
    fields.push_back(field);
  }
  return {format_, "", column_of(fields, &Field::heading), column_of(fields, with_room)};
}

std::vector<Field> SweepTable::source_fields(const CellResult& result) const {
  constexpr std::size_t longest_shown = 24;
  if (!result.source) return {};
  std::vector<Field> fields{{"line", std::to_string(result.source->line)}};
  const std::string& text = result.source->text;
  const bool fits = format_ == TableFormat::csv || text.size() <= longest_shown;
  if (shows_graph6_) fields.push_back({"graph6", fits ? text : ""});
  if (shows_name_) fields.push_back({"name", result.source->name});
  return fields;
}

// They end with the swept options.
std::vector<Field> SweepTable::label_fields(const CellResult& result) const {
  std::vector<Field> fields = source_fields(result);
  const TableRow values = sweep_.values_at(result.cell);
  for (std::size_t n = 0; n < values.size(); ++n) {
    std::string heading = option_heading(sweep_.swept()[n].name);
    if (format_ == TableFormat::csv) std::ranges::replace(heading, '-', '_');
    fields.push_back({heading, values[n]});
  }
  if (!fields.empty()) return fields;
  // Where nothing varies, the one row is named after its place.
  for (const auto& [name, text] : sweep_.settings()) {
    if (name == "--board" || name == "--graph" || name == "SIZE") {
      fields.push_back({option_heading(name), text});
    }
  }
  return fields;
}

std::vector<Field> SweepTable::answer_fields(const std::string& answer) const {
  if (format_ != TableFormat::csv) return readable_fields(answer, numbered_);
  std::vector<Field> fields = data_fields(answer, numbered_);
  fields.push_back({"error", ""});
  return fields;
}

void SweepTable::add(const CellResult& result) {
  if (is_grid_) return add_to_grid(result);
  for (const std::string& answer : result.answers) add_to_list(result, answer_fields(answer));
  if (result.error.empty()) return;
  if (format_ != TableFormat::csv) {
    return add_to_list(result, {{answer_headings_.at(numbered_ ? 1 : 0), refusal_word(result)}});
  }
  add_to_list(result,
              {{"stopped", result.too_large ? "memory_limit" : ""}, {"error", result.error}});
}

void SweepTable::add_to_grid(const CellResult& result) {
  const std::size_t columns = axes_.back().labels.size();
  if (open_row_.empty()) {
    open_row_ = result.source ? column_of(source_fields(result), &Field::text)
                              : TableRow{axes_.front().labels[result.cell / columns]};
  }
  open_row_.push_back(result.answers.empty() ? refusal_word(result)
                                             : summary_field(result.answers.front()).text);
  if ((result.cell + 1) % columns != 0) return;
  writer_.add(open_row_);
  open_row_.clear();
}

void SweepTable::add_to_list(const CellResult& result, const std::vector<Field>& answer) {
  TableRow row = column_of(label_fields(result), &Field::text);
  for (const std::string& heading : answer_headings_) {
    const auto field = std::ranges::find(answer, heading, &Field::heading);
    row.push_back(field == answer.end() ? "" : field->text);
  }
  writer_.add(row);
}

void SweepTable::close() {
  if (!open_row_.empty()) writer_.add(open_row_);
  writer_.close();
}

}  // namespace cornered::app
