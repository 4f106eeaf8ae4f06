#include "widgets/shell/finding_bar.h"

#include "models/base/format.h"
#include "models/carbon/finding.h"
#include "models/document/study_document.h"
#include "models/report/plain_words.h"
#include "simulation/carbon/feasibility.h"
#include "widgets/style/theme.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fedprint
{

FindingBar::FindingBar(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_sentence(plainLabel({})), m_notes(plainLabel({}, Tone::Muted)),
      m_obstacles(plainLabel({}, Tone::Warning))
{
    m_sentence->setObjectName("finding");
    setHeading(m_sentence, 1.25);
    m_sentence->setAlignment(Qt::AlignVCenter);
    m_notes->setWordWrap(false);
    m_obstacles->setObjectName("obstacles");
    m_obstacles->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 0);
    layout->setSpacing(0);
    for (QLabel* label : {m_sentence, m_notes})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QLabel* label : {m_sentence, m_obstacles, m_notes})
        layout->addWidget(label);
}

void FindingBar::refresh()
{
    const Results& results = document().results();
    const Finding finding = findingOf(results, document().selectedOutcome());
    m_sentence->setText(finding.sentence);
    m_noteTexts.clear();
    if (!finding.flags.isEmpty())
        m_noteTexts << finding.flagsSentence();
    const Result& result = results.first(results.outcomes[document().selectedOutcome()]);
    m_noteTexts << warningsOf(result);

    // Why a plan cannot run is shown in full, since it voids the total above it.
    QStringList obstacles;
    if (result.trace) {
        for (const std::string& obstacle :
             obstaclesOf(*result.trace, result.scenario, result.footprint.durationSeconds)) {
            obstacles << QString::fromStdString(obstacle);
            m_noteTexts.removeOne(obstacles.last());
        }
    }
    m_obstacles->setText(obstacles.join('\n'));
    m_obstacles->setVisible(!obstacles.isEmpty());

    for (QString& note : m_noteTexts)
        note = withSettingNames(note);
    if (m_noteTexts.isEmpty())
        m_noteTexts << QString::fromStdString(document().study().description);
    if (finding.verdict)
        m_noteTexts << finding.leftOut;
    m_notes->setToolTip(plainToolTip(m_noteTexts.join('\n')));
    fitText();
}

void FindingBar::resizeEvent(QResizeEvent* event)
{
    View::resizeEvent(event);
    fitText();
}

void FindingBar::fitText()
{
    // Two lines are reserved, so that the chart below does not jump while a slider changes the sentence.
    m_sentence->setMinimumHeight(2 * m_sentence->fontMetrics().lineSpacing());
    m_notes->setText(m_notes->fontMetrics().elidedText(m_noteTexts.join(' '), Qt::ElideRight, m_notes->width()));
}

} // namespace fedprint
