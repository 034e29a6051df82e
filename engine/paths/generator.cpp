#include "engine/paths/generator.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include <fmt/format.h>

#include "engine/paths/carving.hpp"
#include "engine/paths/survey.hpp"

namespace bookgen::paths {
namespace {

Ground ground_of(const Settings& settings, Extent size) {
  const bool takes_shapes_size =
      settings.shape && size.cols == size.rows && settings.tiling != Tiling::circle;
  return {settings.tiling, takes_shapes_size ? settings.shape->extent_for(size.cols) : size,
          settings.shape ? &*settings.shape : nullptr};
}

// With fewer cells, or with a part cut off, nobody would know the shape.
bool shows_its_shape(const Ground& ground) {
  return ground.cells.size() >= 30 && ground.share_cut_off < 0.06 && ground.starts != ground.ends;
}

// The least that is at least so large. Nothing where none will do.
std::optional<int> side_for_shape(const Settings& settings, int side) {
  for (; side <= most_side; ++side) {
    if (shows_its_shape(ground_of(settings, {side, side}))) return side;
  }
  return std::nullopt;
}

// A route along the outer wall, or one that goes straight to the end, can be seen at once.
bool is_worth_walking(const Ground& ground, const Survey& survey) {
  const auto cells = std::ssize(ground.cells);
  const auto steps = std::ssize(survey.route);
  if (cells >= 60 && steps * steps < cells * 3) return false;
  const auto share_at_wall = [&](const std::vector<Node>& some) {
    const auto count =
        std::ranges::count(some, 1, [&](Node cell) { return ground.is_at_wall[cell]; });
    return static_cast<double>(count) / static_cast<double>(some.size());
  };
  return share_at_wall(survey.route) <= std::max(0.2, share_at_wall(ground.cells) * 1.1);
}

class MazeGenerator final : public Generator {
 public:
  MazeGenerator(const Family& family, Settings settings)
      : family_(family), settings_(std::move(settings)) {}

  std::string description() const override {
    if (!settings_.size) return "maze";
    return fmt::format("{}×{} maze", settings_.size->cols, settings_.size->rows);
  }

  std::string settings() const override {
    std::string all = fmt::format("cells {}", tiling_names[static_cast<int>(settings_.tiling)]);
    if (settings_.size)
      all += fmt::format(" size {}x{}", settings_.size->cols, settings_.size->rows);
    if (settings_.shape) all += " shape " + settings_.shape->name();
    return all;
  }

  BandRange offer() const override {
    if (!settings_.size) return {bands_at(Band::kids).lowest, Band::expert};
    return bands_at(Band::kids);
  }

  Band usual_band() const override { return std::min(Band::medium, offer().highest); }

  Message advice(Band band) const override {
    return band < offer().lowest ? worded("use a smaller size") : worded("use a larger size");
  }

  GradedPuzzle stand_in_at(Band band) const override {
    Random random(Seed{});
    Maze maze = carve(ground_for(band), 0, random);
    Answer answer = Survey(maze).verdict(maze).answer;
    return {{family_, std::move(maze)}, std::move(answer), {band, 0, {}}};
  }

  std::optional<GradedPuzzle> try_once(const Turn& /*turn*/, Band band,
                                       Random& random) const override {
    const Ground& ground = ground_for(band);
    double winding = std::array{0.0, 0.15, 0.35, 0.6, 0.95}[static_cast<std::size_t>(band)];
    // Each miss leans the next try the other way, since shapes and tilings differ.
    constexpr int tries = 8;
    for (int attempt = 0; attempt < tries; ++attempt) {
      Maze maze = carve(ground, winding, random);
      const Survey survey(maze);
      const Band found = survey.grade().band;
      if (found == band && is_worth_walking(ground, survey)) {
        Verdict verdict = survey.verdict(maze);
        return GradedPuzzle{
            {family_, std::move(maze)}, std::move(verdict.answer), std::move(verdict.grade)};
      }
      winding =
          std::clamp(winding + 0.08 * (static_cast<int>(band) - static_cast<int>(found)), 0.0, 1.5);
    }
    return std::nullopt;
  }

 private:
  BandRange bands_at(Band band) const {
    return bands_for(static_cast<int>(ground_for(band).cells.size()));
  }

  Extent usual_size(Band band) const {
    int side = std::array{10, 15, 20, 28, 36}[static_cast<std::size_t>(band)];
    if (settings_.shape) {
      side = static_cast<int>(side / std::sqrt(std::max(0.4, settings_.shape->coverage())));
      side = side_for_shape(settings_, side).value_or(most_side);
    }
    return {side, side};
  }

  const Ground& ground_for(Band band) const {
    const std::size_t index = settings_.size ? 0 : static_cast<std::size_t>(band);
    std::call_once(laid_[index], [&] {
      grounds_[index] = ground_of(settings_, settings_.size ? *settings_.size : usual_size(band));
    });
    return grounds_[index].value();
  }

  const Family& family_;
  Settings settings_;
  mutable std::array<std::once_flag, all_bands.size()> laid_;
  mutable std::array<std::optional<Ground>, all_bands.size()> grounds_;
};

}  // namespace

Settings read_settings(Knobs& knobs) {
  Settings settings{knobs.extent("size", least_side, most_side),
                    static_cast<Tiling>(knobs.choice("cells").value_or(0)), knobs.stencil("shape")};
  const std::optional<Extent> size = settings.size;
  if (size && size->cols != size->rows && settings.tiling == Tiling::circle) {
    knobs.reject("size", "a round maze is as high as it is wide",
                 worded("give one number").with_fix(".", std::to_string(size->cols)));
  } else if (settings.shape && (!size || !shows_its_shape(ground_of(settings, *size)))) {
    const std::optional<int> enough =
        side_for_shape(settings, size ? std::max(size->cols, size->rows) : 10);
    if (!enough) {
      knobs.reject("shape", "this shape is too thin for a maze",
                   "use a picture with broader parts");
    } else if (size) {
      knobs.reject("size", "this maze has too few cells to show its shape",
                   worded("a size of {} would do", *enough).with_fix(".", std::to_string(*enough)));
    }
  }
  return settings;
}

std::unique_ptr<Generator> make_generator(const Family& family, Settings settings) {
  return std::make_unique<MazeGenerator>(family, std::move(settings));
}

}  // namespace bookgen::paths
