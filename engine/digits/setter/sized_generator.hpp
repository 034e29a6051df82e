#pragma once

#include "engine/digits/setter/digit_kind.hpp"

namespace bookgen {

// For a kind whose only setting is its size.
class SizedGenerator : public DigitGenerator {
 public:
  SizedGenerator(const DigitKind& kind, Board board, BandRange offer)
      : kind_(kind), board_(std::move(board)), offer_(offer) {}

  std::string description() const override;
  std::string settings() const override;
  BandRange offer() const override { return offer_; }
  Message advice(Band band) const override;

 protected:
  const Board& board() const { return board_; }
  DigitPuzzle empty_puzzle() const { return {std::string(kind_.name()), board_, {}}; }

 private:
  const DigitKind& kind_;
  Board board_;
  BandRange offer_;
};

}  // namespace bookgen
