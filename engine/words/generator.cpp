#include "engine/words/generator.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include <fmt/format.h>

#include "engine/words/composer.hpp"
#include "engine/words/corrections.hpp"

namespace bookgen::words {
namespace {

struct Settings {
  std::optional<Extent> size;
  std::optional<Stencil> shape;
  std::optional<int> words_per_puzzle;
  std::string secret;

  Field field_of(Extent extent) const {
    const bool is_square = extent.cols == extent.rows;
    return {shape && is_square ? shape->extent_for(extent.cols) : extent,
            shape ? &*shape : nullptr};
  }
};

std::string size_text(Extent size) {
  return size.cols == size.rows ? std::to_string(size.cols)
                                : fmt::format("{}x{}", size.cols, size.rows);
}

std::size_t longest_in(const Hand& hand) {
  std::size_t longest = 0;
  for (const Word* word : hand.words) longest = std::max(longest, word->letters.size());
  return longest;
}

bool has_only_palindromes(const Hand& hand) {
  return std::ranges::all_of(hand.words, [](const Word* word) {
    return std::equal(word->letters.begin(), word->letters.end(), word->letters.rbegin());
  });
}

class WordSearchGenerator final : public Generator {
 public:
  WordSearchGenerator(const Family& family, Settings settings, std::unique_ptr<Stock> stock)
      : family_(family),
        settings_(std::move(settings)),
        stock_(std::move(stock)),
        composer_(stock_->table, stock_->lexicon(), settings_.secret),
        wording_(stock_->wording()) {}

  std::string description() const override {
    if (!settings_.size) return "word search";
    return fmt::format("{}×{} word search", settings_.size->cols, settings_.size->rows);
  }

  std::string settings() const override {
    std::string all = !stock_->is_built_in() ? "own words"
                      : stock_->is_every_built_in_list()
                          ? "built-in words " + stock_->lexicon().language
                          : "lists " + wording_;
    if (settings_.size) all += " size " + size_text(*settings_.size);
    if (settings_.shape) all += " shape " + settings_.shape->name();
    if (settings_.words_per_puzzle) all += fmt::format(" each {}", *settings_.words_per_puzzle);
    if (!settings_.secret.empty()) all += " secret " + composer_.secret();
    return all;
  }

  std::string material(const Deal& first, int count) const override {
    return stock_->is_built_in() ? "" : stock_->material(first, count);
  }

  std::string identity() const override {
    return fmt::format("{}\n{} {}", Generator::identity(), stock_->lexicon().language, wording_);
  }

  std::vector<GradedPuzzle> take_back(std::vector<GradedPuzzle> earlier, const Deal& first,
                                      std::size_t count) const override {
    if (stock_->is_built_in()) return Generator::take_back(std::move(earlier), first, count);
    return in_their_new_places(std::move(earlier), *stock_, first, count);
  }

  std::optional<std::size_t> list_behind(const Puzzle& puzzle) const override {
    if (stock_->is_built_in() || &puzzle.family() != &family_) return std::nullopt;
    std::call_once(indexed_, [&] { finder_.emplace(*stock_); });
    return finder_.value().find(puzzle.as<WordSearch>());
  }

  std::string theme_at(const Deal& deal, Band band) const override {
    if (!stock_->is_every_built_in_list()) return {};
    return stock_->hand_for(deal, band, room_in(plan_for(band).field, band), false)
        .value_or(Hand{})
        .title;
  }

  BandRange offer() const override { return {}; }
  Message advice(Band /*band*/) const override { return worded("use a larger size"); }
  Dealt dealt() const override { return Dealt::words; }

  std::optional<int> usual_count() const override {
    if (stock_->is_every_built_in_list()) return std::nullopt;
    return static_cast<int>(stock_->hands().size());
  }

  void require(Band band) const override {
    if (const std::optional<Refusal>& fault = plan_for(band).fault) throw Refusal(*fault);
  }

  GradedPuzzle stand_in_at(Band band) const override {
    const Field& field = plan_for(band).field;
    if (!stock_->is_built_in()) {
      const auto need = [](const Hand& hand) {
        std::size_t longest = 0;
        for (const Word* word : hand.words)
          longest = std::max({longest, word->listed->text.size(), word->listed->clue.size()});
        return longest * hand.words.size();
      };
      return composer_.stand_in(family_, *std::ranges::max_element(stock_->hands(), {}, need),
                                field, band);
    }
    const Room room = room_in(field, band);
    const ListedWord listed{
        std::string(std::min(room.longest_word, band == Band::kids ? 8 : 11), 'a')};
    const Word word{&listed, Letters(2, stock_->hands()[0].words[0]->letters[0])};
    return composer_.stand_in(family_, {stock_->hands()[0].title, std::vector(room.words, &word)},
                              field, band);
  }

  std::optional<GradedPuzzle> try_once(const Turn& turn, Band band, Random& random) const override {
    return compose(turn.deal, plan_for(band).field, band, random);
  }

 private:
  // The grid that a band's puzzles have, or why they cannot be made.
  struct Plan {
    Field field;
    std::optional<Refusal> fault = {};
  };

  Room room_in(const Field& field, Band band) const {
    const int cells = field.cell_count - composer_.secret_length();
    // A 15×15 has 20 words where they can cross.
    const int usual = std::clamp((cells * (band == Band::easy ? 80 : 89) + 500) / 1000, 3,
                                 cells <= 400 ? 24 : 30);
    // Longer words than this would keep the list from standing in three columns.
    constexpr int longest_in_a_column = 11;
    const int side = std::min(field.size.rows, field.size.cols);
    return {settings_.words_per_puzzle.value_or(usual),
            cells * (band >= Band::medium ? 60 : 50) / 100 - (settings_.shape ? cells / 14 : 0),
            std::min(longest_in_a_column, settings_.shape ? std::max(5, side * 2 / 3) : side)};
  }

  std::optional<GradedPuzzle> compose(const Deal& deal, const Field& field, Band band,
                                      Random& random) const {
    for (const bool shortest : {false, true}) {
      const std::optional<Hand> hand = stock_->hand_for(deal, band, room_in(field, band), shortest);
      std::optional<GradedPuzzle> made =
          hand ? composer_.compose(family_, *hand, field, band, random) : std::nullopt;
      if (made || !stock_->is_built_in()) return made;
    }
    return std::nullopt;
  }

  bool is_hopeless(const Hand& hand, const Field& field, Band band) const {
    // With fewer cells, nobody would know the shape.
    if (field.cell_count < (settings_.shape ? 40 : 12) + composer_.secret_length()) return true;
    if (stock_->is_built_in()) return false;
    return std::cmp_greater(longest_in(hand), std::max(field.size.rows, field.size.cols)) ||
           hand.letter_count() * (band >= Band::medium ? 9 : 10) > field.cell_count * 10 ||
           (band >= Band::hard && has_only_palindromes(hand));
  }

  // The first hand that a fixed trial cannot fit. The farm tries far longer, so it will fit the
  // rest.
  std::optional<std::size_t> misfit_in(const Field& field, Band band) const {
    constexpr std::size_t built_in_lists_tried = 6;
    constexpr int attempts = 24;
    const std::size_t count =
        stock_->is_every_built_in_list() ? built_in_lists_tried : stock_->hands().size();
    for (std::size_t i = 0; i < count; ++i) {
      if (is_hopeless(stock_->hands()[i], field, band)) return i;
      Random random(Seed{} / "trial" / i);
      bool fits = false;
      for (int attempt = 0; attempt < attempts && !fits; ++attempt)
        fits = compose({{}, i, i}, field, band, random).has_value();
      if (!fits) return i;
    }
    return std::nullopt;
  }

  Extent usual_size(Band band) const {
    double cells = band == Band::kids ? 100 : 225;
    if (stock_->is_built_in()) {
      cells = std::max(cells,
                       settings_.words_per_puzzle.value_or(0) * 11.25 + composer_.secret_length());
    } else {
      const int letters =
          std::ranges::max_element(stock_->hands(), {}, &Hand::letter_count)->letter_count() +
          composer_.secret_length();
      // A few words would be lost in a large grid. In a crowded one they lie side by side.
      cells = std::max(std::clamp(letters * 2.4, 100.0, cells),
                       letters * (band >= Band::medium ? 1.6 : 2));
    }
    if (settings_.shape) cells = cells * 0.9 / settings_.shape->coverage();
    const int side = std::min(static_cast<int>(std::ceil(std::sqrt(cells))), most_side);
    return {side, side};
  }

  Refusal refusal_for(std::size_t misfit, Band band, std::optional<Extent> enough) const {
    const Hand& hand = stock_->hands()[misfit];
    const Extent size = settings_.size.value_or(Extent{most_side, most_side});
    const std::string grid = fmt::format("{}×{}", size.cols, size.rows);
    const Word* longest =
        std::ranges::max(hand.words, {}, [](const Word* word) { return word->letters.size(); });
    const Message level = own_word(name_of(band));
    Message what;
    if (!stock_->is_built_in() && band >= Band::hard && has_only_palindromes(hand))
      return Refusal(
          worded("at the level {} some words run backwards, and these read the same both ways",
                 level),
          worded("choose an easier level").with_fix("sections.difficulty", "medium"));
    if (stock_->is_built_in()) {
      what = worded("the built-in words do not fit a grid of {} with these settings", grid);
    } else if (std::ssize(longest->letters) > std::max(size.cols, size.rows)) {
      what = worded(R"("{}" has {} letters, and does not fit a grid of {})", longest->listed->text,
                    longest->letters.size(), grid);
    } else if (hand.title.empty()) {
      what = worded("these {} words do not fit a grid of {} at the level {}", hand.words.size(),
                    grid, level);
    } else {
      what = worded(R"(the {} words of "{}" do not fit a grid of {} at the level {})",
                    hand.words.size(), hand.title, grid, level);
    }
    if (!enough) return Refusal(what, "put fewer words in each puzzle, or choose another level");
    return Refusal(what, worded("a size of {} would do", size_text(*enough))
                             .with_fix("sections.size", size_text(*enough)));
  }

  Plan make_plan(Band band) const {
    const Extent first = settings_.size.value_or(usual_size(band));
    const std::optional<std::size_t> misfit = misfit_in(settings_.field_of(first), band);
    if (!misfit) return {settings_.field_of(first)};
    std::optional<Extent> enough;
    // The largest is tried first, so that a hopeless list does not go through every size.
    const bool has_hope = !misfit_in(settings_.field_of({most_side, most_side}), band);
    for (Extent size = first; has_hope && !enough && std::min(size.cols, size.rows) < most_side;) {
      size = {std::min(size.cols + 1, most_side), std::min(size.rows + 1, most_side)};
      if (!misfit_in(settings_.field_of(size), band)) enough = size;
    }
    if (enough && !settings_.size) return {settings_.field_of(*enough)};
    return {settings_.field_of(first), refusal_for(*misfit, band, enough)};
  }

  const Plan& plan_for(Band band) const {
    const auto index = static_cast<std::size_t>(band);
    std::call_once(planned_[index], [&] { plans_[index] = make_plan(band); });
    return plans_[index].value();
  }

  const Family& family_;
  Settings settings_;
  std::unique_ptr<Stock> stock_;
  Composer composer_;
  std::string wording_;
  mutable std::once_flag indexed_;
  mutable std::optional<HandFinder> finder_;
  mutable std::array<std::once_flag, all_bands.size()> planned_;
  mutable std::array<std::optional<Plan>, all_bands.size()> plans_;
};

}  // namespace

std::unique_ptr<Generator> make_generator(const Family& family, Knobs& knobs) {
  Settings settings{knobs.extent("size", least_side, most_side), knobs.stencil("shape"),
                    knobs.number("words_per_puzzle"), knobs.printed_text("secret").value_or("")};
  std::optional<WordSupply> supply = knobs.word_supply("words");
  if (!supply || !knobs.are_sound()) return nullptr;
  if (!settings.secret.empty() && spelt(settings.secret, *supply->lexicon).empty())
    knobs.reject("secret", "this secret has no letters", "give a word or a short message");
  const Sharing sharing{
      settings.words_per_puzzle, knobs.count(),
      settings.size ? std::optional(settings.field_of(*settings.size).cell_count) : std::nullopt};
  auto stock = std::make_unique<Stock>(std::move(*supply), sharing, knobs);
  if (!knobs.are_sound()) return nullptr;
  return std::make_unique<WordSearchGenerator>(family, std::move(settings), std::move(stock));
}

}  // namespace bookgen::words
