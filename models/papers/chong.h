#pragma once

#include "models/papers/figure_origin.h"

// Chong and Chong, "Collaboration beats heterogeneity" (2023).
namespace fedprint
{

struct Results;

/// The paper states no image size. This is the one that its pretrained network was made for.
inline constexpr std::int64_t chongImageSize = 224;

/// The paper's accuracy for these settings, if they are one of its 60 cells. What it leaves unsaid, such as the
/// optimiser, is not compared; nor are the averaging rule and the layers that are trained.
std::optional<double> chongAccuracy(const TrainingSpec& spec);

/// The values that the paper tried of a setting, rising; empty if it did not vary it.
std::vector<double> chongValues(std::string_view key);

/// A row for each of the 60 cells: the paper's accuracy, and the mean and deviation over seeds of `runs` under each
/// averaging rule, for the head alone and for full fine-tuning. A cell that was not run is empty.
Table chongTable(const Results& runs, FigureOrigin origin);

} // namespace fedprint
