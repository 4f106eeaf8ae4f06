#include "widgets/trust/trust_view.h"

#include "models/document/study_document.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_text.h"
#include "widgets/charts/chart_view.h"
#include "widgets/style/theme.h"
#include "widgets/trust/comparison_page.h"
#include "widgets/trust/fact_sheet_page.h"
#include "widgets/trust/outcome_picker.h"
#include "widgets/trust/radar_page.h"
#include "widgets/trust/trade_off_page.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace fedprint
{
namespace
{

class ImportancePage : public View
{
public:
    explicit ImportancePage(StudyDocument& document)
        : View(document),
          m_picker(new OutcomePicker(document, OutcomePicker::Selection, TrustView::tr("The selected option"))),
          m_chart(new ChartView)
    {
        m_chart->setObjectName("trustImportance");
        m_chart->setExportName(QStringLiteral("importance"));
        m_chart->setFooterVisible(false);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_picker);
        layout->addWidget(m_chart, 1);
        connect(m_chart, &ChartView::emptyActionTriggered, this,
                [this] { startRuns(this, this->document(), this->document().selected()); });
    }

protected:
    void refresh() override
    {
        m_chart->setChart(importanceChartOf(document().results(), m_picker->refill().value_or(0)));
    }

    ChartView* mainChart() const override { return m_chart; }

private:
    OutcomePicker* m_picker;
    ChartView* m_chart;
};

/// Which option ranks first on trust, and what the selected one's score rests on.
class TrustHeadline : public View
{
public:
    explicit TrustHeadline(StudyDocument& document)
        : View(document), m_sentence(plainLabel({})), m_evidence(plainLabel({}, Tone::Muted))
    {
        m_sentence->setObjectName("trustFinding");
        m_evidence->setObjectName("trustEvidence");
        setHeading(m_sentence, 1.25);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 0, 8, 0);
        layout->setSpacing(0);
        // The finding on carbon sets the height, so that the tabs stay where they are.
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_evidence->setWordWrap(false);
        layout->addWidget(m_sentence, 1);
        layout->addWidget(m_evidence);
    }

protected:
    void refresh() override
    {
        constexpr std::size_t mostRanked = 12;
        const Results& results = document().results();
        const std::size_t selected = document().selectedOutcome();
        const std::vector<Proposal> proposals = proposalsOf(results, outcomesToCompare(results, mostRanked, selected));
        const Proposal& own = *std::ranges::find(proposals, selected, &Proposal::outcome);
        m_sentence->setText(trustFinding(results, proposals) + u'.');
        m_evidence->setText(TrustView::tr("%1: %2 = %3. Weights: %4")
                                .arg(QString::fromStdString(own.name), formatScore(own.trust.overall),
                                     evidenceText(own.trust.evidence, own.trust.untested), weightsLabel(proposals)));
        setToolTip(plainToolTip(m_sentence->text() + u'\n' + m_evidence->text()));
    }

private:
    QLabel* m_sentence;
    QLabel* m_evidence;
};

} // namespace

TrustView::TrustView(StudyDocument& document, QWidget* parent) : View(document, parent), m_pages(new QStackedWidget)
{
    auto* top = new QHBoxLayout;
    auto* tabs = new QButtonGroup(this);
    const auto addPage = [&](const QString& title, View* page) {
        auto* button = new QToolButton;
        button->setText(title);
        button->setCheckable(true);
        button->setChecked(m_pages->count() == 0);
        button->setAutoRaise(true);
        tabs->addButton(button, m_pages->addWidget(page));
        top->addWidget(button);
    };
    addPage(tr("Radar"), new RadarPage(document));
    addPage(tr("Compare"), new ComparisonPage(document));
    addPage(tr("Trade-offs"), new TrustTradeOffPage(document));
    addPage(tr("Importance"), new ImportancePage(document));
    addPage(tr("Fact sheet"), new FactSheetPage(document));
    connect(tabs, &QButtonGroup::idClicked, m_pages, &QStackedWidget::setCurrentIndex);

    auto* exports = new QPushButton(tr("Export"));
    exports->setObjectName("trustExports");
    exports->setMenu(new QMenu(exports));
    connect(exports->menu(), &QMenu::aboutToShow, this, [this, menu = exports->menu()] {
        menu->clear();
        if (const ChartView* chart = visibleChart()) {
            menu->addAction(chart->exportAction());
            QAction* rows = menu->addAction(tr("Export Table…"), this, [this] { exportTableOf(*this); });
            rows->setEnabled(!chart->chart().isEmpty());
        }
        menu->addAction(tr("Export Fact Sheet…"), this, [this] { exportFactSheet(this, this->document()); });
    });

    top->addStretch();
    top->addWidget(exports);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 8);
    layout->addLayout(top);
    layout->addWidget(m_pages, 1);
}

View* TrustView::currentPage() const
{
    return static_cast<View*>(m_pages->currentWidget());
}

std::optional<Table> TrustView::table() const
{
    return currentPage()->table();
}

QWidget* TrustView::createHeadline() const
{
    return new TrustHeadline(document());
}

void addTrustActions(const FeatureHost& host)
{
    host.exports->addAction(TrustView::tr("Export Fact Sheet…"), host.window,
                            [window = host.window, &document = host.document] { exportFactSheet(window, document); });
}

} // namespace fedprint
