#pragma once

#include "widgets/style/tinted_card.h"

#include <array>

class QLabel;

namespace fedprint
{

class ShareBar;
struct Results;

/// What the guided set-up's answers come to so far: each option's year, and the finding.
class EstimateCard : public TintedCard
{
    Q_OBJECT

public:
    EstimateCard();

    /// For the results of studyOf() an estimate.
    void showResults(const Results& results);
    /// Hides the figures, which would no longer be those of the answers.
    void showProblem(const QString& problem);

private:
    struct Option {
        QLabel* name;
        QLabel* total;
        ShareBar* bar;
        QLabel* detail;
    };

    std::array<Option, 2> m_options{};
    QWidget* m_figures;
    QLabel* m_finding;
    QLabel* m_warning;
    QLabel* m_leftOut;
};

} // namespace fedprint
