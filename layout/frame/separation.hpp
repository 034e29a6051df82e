#pragma once

#include <cstdint>
#include <string>

#include "layout/frame/frame.hpp"

// Between the pixels of a screen and the plates of a press.
namespace bookgen {

// A byte for each plate of each pixel. Grey counts light, and the four plates count ink.
std::string separated(const Pixels& pixels, const Image& image, double most_ink);

// From 0xCCMMYYKK to 0xRRGGBB.
std::uint32_t look_of_plates(std::uint32_t plates);

}  // namespace bookgen
