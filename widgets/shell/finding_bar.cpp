#include "widgets/shell/finding_bar.h"

#include "models/base/format.h"
#include "models/carbon/finding.h"
#include "models/charts/plain_words.h"
#include "models/document/study_document.h"
#include "simulation/carbon/feasibility.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace fedprint
{

FindingBar::FindingBar(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_sentence(plainLabel({})), m_notes(plainLabel({}, Tone::Muted)),
      m_obstacles(plainLabel({}, Tone::Warning)), m_more(new QLabel)
{
    m_sentence->setObjectName("finding");
    setHeading(m_sentence, 1.25);
    m_sentence->setAlignment(Qt::AlignVCenter);
    m_notes->setObjectName("findingNotes");
    m_more->setObjectName("moreNotes");
    m_more->setTextFormat(Qt::RichText);
    m_more->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(m_more, &QLabel::linkActivated, this, [this] {
        m_unfolded = !m_unfolded;
        fitText();
    });
    m_obstacles->setObjectName("obstacles");
    m_obstacles->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 0, 14, 0);
    layout->setSpacing(2);
    for (QLabel* label : {m_sentence, m_notes})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* notes = new QHBoxLayout;
    notes->addWidget(m_notes, 1);
    notes->addWidget(m_more, 0, Qt::AlignTop);
    layout->addWidget(m_sentence);
    layout->addWidget(m_obstacles);
    layout->addLayout(notes);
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
    m_obstacles->setText(withSettingNames(obstacles.join('\n')));
    m_obstacles->setVisible(!obstacles.isEmpty());

    for (QString& note : m_noteTexts)
        note = withSettingNames(note);
    if (m_noteTexts.isEmpty())
        m_noteTexts << QString::fromStdString(document().study().description);
    if (finding.verdict)
        m_noteTexts << finding.leftOut;
    m_noteTexts.removeAll(QString());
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

    // Folded, the notes keep to one line, which holds as many whole ones as it can.
    const QFontMetrics metrics = m_notes->fontMetrics();
    const int whole = rect().marginsRemoved(layout()->contentsMargins()).width();
    const bool allFit = metrics.horizontalAdvance(m_noteTexts.join(u' ')) <= whole;
    const int room = allFit ? whole : whole - metrics.horizontalAdvance(tr("All notes (%1)").arg(10)) - 12;
    QStringList shown = m_noteTexts;
    while (shown.size() > 1 && metrics.horizontalAdvance(shown.join(u' ')) > room)
        shown.removeLast();
    const bool unfolded = m_unfolded && !allFit;
    m_notes->setWordWrap(unfolded);
    m_notes->setText(unfolded ? m_noteTexts.join(u'\n')
                              : metrics.elidedText(shown.join(u' ').simplified(), Qt::ElideRight, room));
    const QString action = unfolded ? tr("Fold notes") : tr("All notes (%1)").arg(m_noteTexts.size());
    m_more->setText(QStringLiteral("<a href='notes' style='text-decoration:none'>%1</a>").arg(action.toHtmlEscaped()));
    m_more->setVisible(!allFit);
}

} // namespace fedprint
