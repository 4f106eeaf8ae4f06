#include "widgets/presentation/finding_slide.h"

#include "models/base/latest_task.h"
#include "models/charts/chart_text.h"
#include "models/document/study_document.h"
#include "models/document/study_ranges.h"
#include "models/report/summary.h"
#include "widgets/style/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace fedprint
{

FindingSlide::FindingSlide(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_question(addLabel(QStringLiteral("question"), 1.2, true)),
      m_finding(addLabel(QStringLiteral("verdict"), 1.9)), m_advice(addLabel(QStringLiteral("advice"), 1)),
      m_footer(addLabel(QStringLiteral("footer"), 0.75, true)), m_task(new LatestTask(this))
{
    // The rows share the height in fixed parts, so that nothing jumps while a slider changes the text.
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(28, 24, 28, 4);
    grid->addWidget(m_question, 0, 0, 1, 3);
    grid->addWidget(m_finding, 1, 0, 1, 3);
    for (int column = 0; column < 3; ++column) {
        const Card& card = m_cards.emplace_back(
            Card{addLabel({}, 1, true), addLabel(QStringLiteral("figure"), 2.7), addLabel({}, 0.95, true)});
        card.value->setWordWrap(false);
        grid->addWidget(card.label, 2, column);
        grid->addWidget(card.value, 3, column);
        grid->addWidget(card.details, 4, column);
        grid->setColumnStretch(column, 1);
    }
    grid->addWidget(m_advice, 5, 0, 1, 3);
    grid->addWidget(m_footer, 6, 0, 1, 3);
    grid->setVerticalSpacing(0);
    int row = 0;
    for (const int share : {7, 25, 5, 11, 11, 35, 6})
        grid->setRowStretch(row++, share);
    m_footer->setAlignment(Qt::AlignBottom);
    connect(&document.ranges(), &StudyRanges::changed, this, &View::requestRefresh);
}

QLabel* FindingSlide::addLabel(const QString& name, double scale, bool muted)
{
    QLabel* label = plainLabel({}, muted ? Tone::Muted : Tone::Normal, this);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignTop);
    QSizePolicy fixedShare(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fixedShare.setHeightForWidth(false);
    label->setSizePolicy(fixedShare);
    m_scales.emplace_back(label, scale);
    return label;
}

void FindingSlide::setTextHeight(double height)
{
    for (const auto& [label, scale] : m_scales) {
        QFont font = label->font();
        font.setPixelSize(qRound(height * scale));
        font.setWeight(scale > 1.5 ? QFont::DemiBold : QFont::Normal);
        label->setFont(font);
    }
}

void FindingSlide::refresh()
{
    const std::shared_ptr<const Results> results = document().sharedResults();
    const std::size_t outcome = document().selectedOutcome();
    m_question->setText(QString::fromStdString(document().study().title));
    m_finding->setText(findingOf(*results, outcome).sentence);
    m_footer->setText(footerOf(*results));
    const Ranges& ranges = document().ranges().byOutcome();
    std::vector<KeyFigure> figures =
        keyFiguresOf(*results, outcome, outcome < ranges.size() ? ranges[outcome] : std::nullopt);
    figures.resize(m_cards.size());
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index].label->setText(figures[index].label);
        m_cards[index].value->setText(figures[index].value);
        m_cards[index].details->setText(figures[index].details.join(u'\n'));
    }
    // Greyed until the advice for these figures arrives.
    m_advice->setEnabled(false);
    m_task->start([this, results, outcome](const std::stop_token& stop) -> std::function<void()> {
        QStringList lines;
        if (results->outcomes[outcome].grams) {
            const Advice advice = adviceFor(*results, outcome, stop);
            lines = explanationOf(*results, outcome, advice.finding, advice.swings);
            // What is not counted stays last.
            if (const QStringList flips = flipSentences(*results, advice, 1); !flips.isEmpty())
                lines.insert(lines.size() - 1, tr("What would flip it: %1").arg(flips.front()));
            else if (const QStringList savings = savingSentences(*results, advice, 1); !savings.isEmpty())
                lines.insert(lines.size() - 1, savings.front());
            if (!advice.finding.flags.isEmpty())
                lines.last().prepend(advice.finding.flagsSentence() + u' ');
            for (QString& line : lines)
                line.prepend(QStringLiteral("•  "));
        }
        return [this, lines] {
            m_advice->setText(lines.join(u'\n'));
            m_advice->setEnabled(true);
        };
    });
}

} // namespace fedprint
