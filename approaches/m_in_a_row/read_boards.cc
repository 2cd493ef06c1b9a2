#include "approaches/m_in_a_row/read_boards.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>

#include "ladder/number.h"
#include "ladder/read.h"
#include "ladder/scanner.h"
#include "ladder/text.h"

namespace ladder::m_in_a_row {
namespace {

constexpr int kUsualNeeded = 5;
constexpr int kMaxInt = std::numeric_limits<int>::max();

// Sets of notations. A board keeps to one: beside X, a 0 could be a gap or a mistyped O.
constexpr std::uint8_t kColours = 1;
constexpr std::uint8_t kNoughtsAndCrosses = 2;
constexpr std::uint8_t kDigits = 4;
constexpr std::uint8_t kAnyNotation = kColours | kNoughtsAndCrosses | kDigits;

struct Symbol {
  Cell cell = Cell::kEmpty;
  std::uint8_t notations = 0;  // None, for a byte that is no cell.
};

constexpr std::array<Symbol, 256> kSymbols = [] {
  std::array<Symbol, 256> symbols = {};
  const auto define = [&](std::string_view bytes, Cell cell, std::uint8_t notations) {
    for (const unsigned char byte : bytes) symbols[byte] = {cell, notations};
  };
  define("._-+", Cell::kEmpty, kAnyNotation);
  define("Bb", Cell::kBlack, kColours);
  define("Ww", Cell::kWhite, kColours);
  define("Xx", Cell::kBlack, kNoughtsAndCrosses);
  define("Oo", Cell::kWhite, kNoughtsAndCrosses);
  define("0", Cell::kEmpty, kDigits);
  define("1", Cell::kBlack, kDigits);
  define("2", Cell::kWhite, kDigits);
  return symbols;
}();

Symbol SymbolOf(unsigned char byte) { return kSymbols[byte]; }

// "1 row", "2 rows".
std::string Counted(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

// One or two numbers that fill a line, with their labels.
struct NumberLine {
  std::string_view text;
  std::string_view last;  // The last number.
  int numbers = 0;        // 0 if the line is anything else.
  bool names_field = false;

  bool IsHeader() const { return numbers == 2 || (numbers == 1 && names_field); }
};

// "n = 3" and "m = 3" count as one line even if they are on two.
NumberLine PeekNumberLine(Scanner scanner) {
  const std::string_view start = scanner.rest();
  NumberLine line;
  while (line.numbers < 2) {
    for (; const auto label = scanner.TakeLabel(); scanner.TakeBlanks()) {
      line.names_field |= label->size() == 1 && label->find_first_of("nNmMkK") == 0;
    }
    if (!StartsLikeNumber(scanner.rest())) break;
    line.last = scanner.TakeWord();
    line.text = std::string_view(start.begin(), line.last.end());
    ++line.numbers;

    scanner.TakeBlanks();
    scanner.TakeSeparator();
    scanner.TakeBlanks();
    const std::string_view gap(line.last.end(), scanner.rest().begin());
    const bool line_ends = scanner.AtEnd() || gap.find('\n') != gap.npos;
    const bool label_follows = Scanner(scanner).TakeLabel().has_value();
    if (line.numbers == 2 && (line_ends || label_follows)) return line;
    if (line_ends && !(line.names_field && label_follows)) return line;
  }
  return line.names_field ? line : NumberLine();
}

class BoardReader {
 public:
  explicit BoardReader(std::string_view text) : text_(text), scanner_(text) {}

  std::vector<Board> Read() && {
    const NumberLine first = PeekNumberLine(scanner_);
    std::vector<Board> boards;
    if (IsCount(first)) {
      const std::int64_t count = TakeFields(first, {{.name = "t", .min = 1, .max = kMaxInt}})[0];
      while (!scanner_.AtEnd()) boards.push_back(TakeBoard());
      if (std::ssize(boards) != count) {
        scanner_.Fail(first.last, "the count is " + std::to_string(count) + " but the text has " +
                                      Counted(std::ssize(boards), "board") +
                                      "; to give a board's size, write \"n m\"");
      }
    } else {
      boards.push_back(TakeBoard());
      if (!scanner_.AtEnd()) {
        scanner_.Fail(scanner_.rest(), "the board ends after " + Counted(boards[0].size, "row") +
                                           ", but more follows; for several boards, put their "
                                           "count on the first line");
      }
    }
    scanner_.Finish();
    return boards;
  }

 private:
  // "102" is a row of cells unless the text has the lines for that many boards.
  bool IsCount(const NumberLine& line) const {
    if (line.numbers != 1 || line.IsHeader()) return false;
    const auto count = ParseWholeNumber(line.last);
    if (!count) return false;
    if (line.last.size() < 3 || line.last.find_first_not_of("012") != line.last.npos) return true;
    return !line.last.starts_with('0') && *count <= std::ranges::count(text_, '\n');
  }

  std::vector<std::int64_t> TakeFields(const NumberLine& line, const std::vector<Field>& fields) {
    std::vector<std::int64_t> values = ReadFieldsIn(text_, line.text, fields);
    scanner_.Skip(line.text.size());
    SkipPunctuation();
    return values;
  }

  Board TakeBoard() {
    Board board = {.size = 0, .needed = kUsualNeeded, .cells = {}};
    if (const NumberLine line = PeekNumberLine(scanner_); line.IsHeader()) {
      const std::vector<std::int64_t> header =
          TakeFields(line, {{.name = "n", .aliases = {"size"}, .min = 1, .max = kMaxSize},
                            {.name = "m", .aliases = {"k"}, .min = 1, .max = kMaxInt}});
      board.size = static_cast<int>(header[0]);
      board.needed = static_cast<int>(header[1]);
    }
    notations_ = kAnyNotation;
    for (int row = 0; row == 0 || row < board.size; ++row) TakeRow(board, row);
    return board;
  }

  // The first row gives the size, if no header has.
  void TakeRow(Board& board, int row) {
    while (scanner_.TakeLabel() || scanner_.TakeOpening()) scanner_.TakeBlanks();
    const std::string_view start = scanner_.rest();
    if (start.empty()) {
      scanner_.Fail(start, board.size == 0 ? "the board is missing"
                                           : "the board has " + Counted(row, "row") + ", not " +
                                                 std::to_string(board.size));
    }
    const std::int64_t width = TakeCells(board.cells, row);
    if (board.size == 0) board.size = std::clamp<std::int64_t>(width, 1, kMaxSize);
    if (width != board.size) {
      scanner_.Fail(start, "row " + std::to_string(row + 1) + " has " + Counted(width, "cell") +
                               (width > kMaxSize ? "; the limit is " + std::to_string(kMaxSize)
                                                 : ", not " + std::to_string(board.size)));
    }
    // A cell takes a byte or more, which bounds what a false size can reserve.
    if (row == 0) board.cells.reserve(std::min<std::size_t>(width * width, start.size()));
    SkipPunctuation();
  }

  // A row ends with its line, its brackets, or the quotes around several cells. Returns its width.
  std::int64_t TakeCells(std::vector<Cell>& cells, int row) {
    std::int64_t width = 0;
    while (true) {
      const std::size_t taken = TakeAdjacentCells(cells);
      width += taken;
      const std::string_view rest = scanner_.rest();
      if (rest.empty() || rest[0] == '\n' || (rest[0] == '"' && taken > 1)) return width;
      if (const std::size_t blank = BlankLength(rest)) {
        scanner_.Skip(blank);
      } else if (scanner_.TakeClosing()) {
        return width;
      } else if (!scanner_.TakeSeparator()) {
        const bool known = SymbolOf(rest[0]).notations != 0;
        scanner_.Fail(rest, Quote(FirstCharacter(rest)) +
                                (known ? " does not go with the cells before it" : " is no piece") +
                                " (row " + std::to_string(row + 1) + ", column " +
                                std::to_string(width + 1) +
                                " of the board); use . B W, or . X O, or 0 1 2");
      }
    }
  }

  std::size_t TakeAdjacentCells(std::vector<Cell>& cells) {
    const std::size_t before = cells.size();
    for (const char byte : scanner_.rest()) {
      const Symbol symbol = SymbolOf(byte);
      if ((symbol.notations & notations_) == 0) break;
      notations_ &= symbol.notations;
      cells.push_back(symbol.cell);
    }
    scanner_.Skip(cells.size() - before);
    return cells.size() - before;
  }

  void SkipPunctuation() {
    do {
      scanner_.TakeBlanks();
    } while (scanner_.TakeSeparator() || scanner_.TakeClosing());
  }

  std::string_view text_;
  Scanner scanner_;
  std::uint8_t notations_ = kAnyNotation;  // Those that fit the current board so far.
};

}  // namespace

std::vector<Board> ReadBoards(std::string_view text) { return BoardReader(text).Read(); }

}  // namespace ladder::m_in_a_row
