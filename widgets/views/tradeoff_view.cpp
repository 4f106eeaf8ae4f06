#include "widgets/views/tradeoff_view.h"

#include "models/carbon/finding.h"
#include "models/charts/learning_chart.h"
#include "models/charts/tradeoff_chart.h"
#include "models/document/study_document.h"
#include "models/document/study_ranges.h"
#include "models/report/overview.h"
#include "widgets/charts/chart_view.h"
#include "widgets/window/dialogs.h"

#include <QCheckBox>

namespace fedprint
{

Chart liveTradeoffChart(StudyDocument& document, bool logarithmic, bool cost)
{
    const Results& results = document.results();
    TradeoffOptions options{.logarithmic = logarithmic, .outcome = document.selectedOutcome(), .cost = cost};
    if (results.outcomes[document.selectedOutcome()].grams)
        options.title = findingOf(results, document.selectedOutcome()).text();
    if (results.outcomes.size() <= mostWithRanges)
        options.ranges = &document.ranges().byOutcome();
    for (std::size_t scenario = 0; scenario < document.study().scenarios.size(); ++scenario)
        if (const Result* stale = document.staleResult(scenario))
            options.stale[scenario] = stale;
    return overviewChart(results, options);
}

TradeoffView::TradeoffView(StudyDocument& document, QWidget* parent)
    : ChartPanel(document, QStringLiteral("tradeoff"), parent),
      m_logarithmic(addSwitch(QStringLiteral("logScale"), tr("Log scale"))),
      m_cost(addSwitch(QStringLiteral("costAxis"), tr("Against cost")))
{
    chartView().setTitleVisible(false); // The window shows the finding above the views.
    chartView().setFooterVisible(false);
    makeCompact();
    selectOnClick();
    connect(&chartView(), &ChartView::emptyActionTriggered, this, [this] { startRuns(this, this->document()); });
    connect(&document.ranges(), &StudyRanges::changed, this, &View::requestRefresh);
    connect(m_logarithmic, &QCheckBox::clicked, this, [this] { m_scaleChosen = true; });
    connect(&document, &StudyDocument::replaced, this, [this] {
        m_scaleChosen = false;
        m_logarithmic->setChecked(false);
    });
}

void TradeoffView::refresh()
{
    if (!m_scaleChosen)
        m_logarithmic->setChecked(!m_cost->isChecked() &&
                                  suitsLogAxis(document().results(), m_logarithmic->isChecked()));
    Chart chart = liveTradeoffChart(document(), m_logarithmic->isChecked(), m_cost->isChecked());
    if (auto partial = chart.isEmpty() ? followTraining() : std::vector<std::shared_ptr<const Trace>>();
        !partial.empty()) {
        chart = learningChart(document().results(),
                              {.outcome = document().selectedOutcome(), .partial = std::move(partial)});
        chart.subtitle = tr("Training… The trade-off appears with the first result.");
    }
    chartView().setCaption(overviewCaption(chart));
    m_logarithmic->setVisible(std::holds_alternative<ScatterPlot>(chart.plot));
    showOutcomes(std::move(chart));
}

} // namespace fedprint
