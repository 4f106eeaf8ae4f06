#include "widgets/start/estimate_card.h"

#include "models/base/format.h"
#include "models/base/palette.h"
#include "models/carbon/cost.h"
#include "models/carbon/finding.h"
#include "simulation/carbon/feasibility.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include <algorithm>

namespace fedprint
{

/// A rounded bar that fills a share of its width.
class ShareBar : public QWidget
{
public:
    ShareBar() { setFixedHeight(10); }

    void setShare(double share, const QColor& colour)
    {
        m_share = share;
        m_colour = colour;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_colour);
        painter.drawRoundedRect(QRectF(0, 0, std::max(3.0, m_share * width()), height()), 3, 3);
    }

private:
    double m_share = 0;
    QColor m_colour;
};

EstimateCard::EstimateCard()
    : TintedCard(10), m_figures(new QWidget), m_finding(plainLabel({})), m_warning(plainLabel({}, Tone::Warning)),
      m_leftOut(plainLabel({}, Tone::Muted))
{
    auto* figures = new QVBoxLayout(m_figures);
    figures->setContentsMargins(0, 0, 0, 0);
    figures->setSpacing(4);
    for (Option& option : m_options) {
        option = {plainLabel({}), plainLabel({}), new ShareBar, plainLabel({}, Tone::Muted)};
        setHeading(option.total, 1.7);
        option.detail->setFont(smallerFont(font()));
        for (QWidget* part : std::initializer_list<QWidget*>{option.name, option.total, option.bar, option.detail})
            figures->addWidget(part);
        figures->addSpacing(12);
    }
    QLabel* heading = plainLabel(tr("Your estimate so far"));
    setHeading(heading, 1.15);
    m_finding->setObjectName("estimate");
    m_warning->setFont(smallerFont(font()));
    m_leftOut->setFont(smallerFont(font()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{heading, m_figures, m_finding, m_warning})
        layout->addWidget(part);
    layout->addStretch();
    layout->addWidget(m_leftOut);
    setFixedWidth(48 * fontMetrics().horizontalAdvance('x'));
}

void EstimateCard::showResults(const Results& results)
{
    double most = 0;
    for (const Result& result : results.cases) {
        if (!result.trace)
            return showProblem(QString::fromStdString(result.problem));
        most = std::max(most, result.footprint.total.totalGrams());
    }
    QStringList obstacles;
    for (std::size_t index = 0; index < m_options.size(); ++index) {
        const Result& result = results.cases.at(index);
        const Bill& bill = result.footprint.total;
        const QString name = QString::fromStdString(result.scenario.name);
        const Option& option = m_options[index];
        option.name->setText(
            tr("%1, %2").arg(name, periodText(results, results.outcomes.front(), &results.outcomes.back())));
        option.total->setText(tr("%1 CO₂e").arg(formatMass(bill.totalGrams())));
        option.bar->setShare(most > 0 ? bill.totalGrams() / most : 0,
                             scenarioStyle(result.scenario.colour, results.baseline == index).colour);
        option.detail->setText(tr("%1 · %2 · a run takes %3")
                                   .arg(formatEnergy(bill.totalKwh()),
                                        costText(bill, result.scenario.deployment.accounting.currency),
                                        formatDuration(result.footprint.durationSeconds)));
        for (const std::string& obstacle :
             obstaclesOf(*result.trace, result.scenario, result.footprint.durationSeconds))
            obstacles << tr("%1: %2").arg(name, QString::fromStdString(obstacle));
    }
    const Finding finding = findingOf(results, 0);
    m_figures->show();
    m_finding->setText(finding.sentence);
    setTone(m_finding, Tone::Normal);
    m_warning->setText(obstacles.value(0));
    m_leftOut->setText(finding.leftOut);
}

void EstimateCard::showProblem(const QString& problem)
{
    m_figures->hide();
    m_finding->setText(problem);
    setTone(m_finding, Tone::Error);
    m_warning->clear();
    m_leftOut->clear();
}

} // namespace fedprint
