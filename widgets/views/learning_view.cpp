#include "widgets/views/learning_view.h"

#include "models/charts/learning_chart.h"
#include "models/charts/tradeoff_chart.h"
#include "models/document/study_document.h"
#include "widgets/charts/chart_view.h"
#include "widgets/window/dialogs.h"

#include <QCheckBox>
#include <QComboBox>

namespace fedprint
{

LearningView::LearningView(StudyDocument& document, QWidget* parent)
    : ChartPanel(document, QStringLiteral("learning"), parent),
      m_measure(addChoice(QStringLiteral("measure"), tr("Vertical axis"), {tr("Quality"), tr("Loss")})),
      m_against(addChoice(QStringLiteral("against"), tr("Horizontal axis"), {tr("by round"), tr("by CO₂e so far")})),
      m_logarithmic(addSwitch(QStringLiteral("logScale"), tr("Log scale"))),
      m_selectedOnly(addSwitch(QStringLiteral("selectedOnly"), tr("Selected only")))
{
    selectOnClick();
    connect(&chartView(), &ChartView::emptyActionTriggered, this, [this] { startRuns(this, this->document()); });
    connect(m_against, &QComboBox::currentIndexChanged, this, [this](int against) {
        m_logarithmic->setChecked(against == 1 && suitsLogAxis(this->document().results()));
    });
}

void LearningView::refresh()
{
    showOutcomes(learningChart(document().results(), {.againstEmissions = m_against->currentIndex() == 1,
                                                      .loss = m_measure->currentIndex() == 1,
                                                      .logarithmic = m_logarithmic->isChecked(),
                                                      .outcome = document().selectedOutcome(),
                                                      .onlyItsScenario = m_selectedOnly->isChecked(),
                                                      .partial = followTraining()}));
}

} // namespace fedprint
