#include "models/base/user_text.h"
#include "models/charts/score_text.h"
#include "models/document/study_document.h"
#include "models/import/import_summary.h"
#include "models/import/study_import.h"
#include "models/study/study_file.h"
#include "simulation/base/error.h"
#include "simulation/carbon/footprint.h"
#include "widgets/charts/chart_view.h"
#include "widgets/editors/setting_field.h"
#include "widgets/import/import_page.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QSpinBox>

#include <set>

namespace fedprint
{
namespace
{

Chart importedCurvesChart(const std::vector<const Curve*>& curves)
{
    if (curves.empty())
        return {.plot = EmptyState{ImportPage::tr("No series is ticked.")}};
    if (!curves.front()->lead)
        return {.plot = EmptyState{ImportPage::tr("The file lists work, but no measure of quality.")}};
    const Metric& metric = *curves.front()->lead;
    LinePlot plot{.x = {.title = curves.front()->facts.countsSteps ? ImportPage::tr("Step") : ImportPage::tr("Round"),
                        .column = "round",
                        .quantity = Quantity::Count},
                  .y = scoreAxis(metric)};
    for (const Curve* curve : curves) {
        Line line{.name = shownName(curve->name), .style = scenarioStyle(static_cast<int>(plot.lines.size()), false)};
        for (const CurvePoint& point : curve->points) {
            if (const std::optional<double> value = point.score(metric))
                line.points.push_back({static_cast<double>(point.round), *value});
        }
        if (!line.points.empty())
            plot.lines.push_back(std::move(line));
    }
    return {.plot = std::move(plot)};
}

class CurvePage : public ImportPage
{
    Q_DECLARE_TR_FUNCTIONS(CurvePage)

public:
    CurvePage(StudyDocument& document, const std::shared_ptr<const Imported>& imported) : ImportPage(document, imported)
    {
        // The answers are held as an estimate in a document of their own, so that SettingField can edit them.
        Study answers{.scenarios = {scenarioFor(imported->curves.front(), document.selectedScenario())}};
        answers.scenarios.front().training.source = Source::Estimate;
        m_answers->reset(std::move(answers));
        connect(m_answers, &StudyDocument::changed, this, &ImportPage::choicesChanged);

        auto* left = new QVBoxLayout;
        left->addWidget(m_series);
        left->addWidget(m_chart, 1);
        left->addWidget(m_summary);
        auto* questions = new QScrollArea;
        questions->setWidgetResizable(true);
        questions->setFrameShape(QFrame::NoFrame);
        questions->setWidget(createQuestions());
        questions->setFixedWidth(fontMetrics().averageCharWidth() * 42);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(left, 1);
        layout->addWidget(questions);
        listSeries();
        m_answers->setParent(this); // Last, so that it outlives the fields.
    }

    ~CurvePage() override
    {
        m_answers->disconnect(this); // A field that has the focus commits its text when it is destroyed.
    }

    QString preview() override
    {
        const std::vector<const Curve*> curves = ticked();
        m_chart->setChart(importedCurvesChart(curves));
        m_summary->setText(curves.size() == 1 ? summaryOf(*curves.front()) : QString());
        const Scenario& answers = m_answers->selectedScenario();
        for (SettingField* field : m_fields) {
            field->setVisible(field->setting().applies == nullptr || field->setting().applies(answers));
            field->refresh();
        }
        const std::vector<Scenario> made = scenarios();
        if (made.size() > 1)
            return tr("%1 options will be added. These settings can be changed later.").arg(made.size());
        const Result result = evaluate(made.front(), std::make_shared<const Trace>(importedTrace(made.front())));
        return tr("It will be added as an option that emits %1 CO₂e. These settings can be changed later.")
            .arg(formatMass(result.footprint.total.totalGrams()));
    }

    void apply() override
    {
        for (const SettingField* field : m_fields) {
            if (field->hasPendingEntry() && field->isVisible())
                throw InputError(tr("Correct the field “%1” first.").arg(field->title()).toStdString());
        }
        const std::vector<Scenario> made = scenarios();
        document().edit(editText(), [&made](Study& study) { addScenarios(study, made); });
        document().select(document().study().scenarios.size() - made.size());
    }

private:
    void listSeries()
    {
        constexpr int rowsShown = 4;
        constexpr std::size_t mostTicked = 12;
        const std::vector<Curve>& curves = imported().curves;
        std::set<std::string> runs;
        for (const Curve& curve : curves) {
            auto* item = new QListWidgetItem(QString::fromStdString(curve.name), m_series);
            const bool best =
                curve.kind == curves.front().kind && runs.size() < mostTicked && runs.insert(curve.run).second;
            item->setCheckState(best ? Qt::Checked : Qt::Unchecked);
            item->setToolTip(plainToolTip(summaryOf(curve)));
        }
        m_series->setObjectName("series");
        m_series->setAccessibleName(tr("Series to import"));
        m_series->setFixedHeight(m_series->sizeHintForRow(0) * std::min(rowsShown, m_series->count()) + 8);
        m_series->setVisible(curves.size() > 1);
        connect(m_series, &QListWidget::itemChanged, this, &ImportPage::choicesChanged);
    }

    std::vector<std::string> lackingKeys() const
    {
        const auto lacks = [this](auto member) {
            return std::ranges::any_of(imported().curves, [&](const Curve& curve) { return !(curve.facts.*member); });
        };
        std::vector<std::string> keys{"training.dataset", "training.model"};
        if (lacks(&RunFacts::clients))
            keys.insert(keys.end(), {"training.mode", "training.clients"});
        if (lacks(&RunFacts::clientsPerRound))
            keys.emplace_back("training.participation");
        if (lacks(&RunFacts::localEpochs))
            keys.emplace_back("training.local_epochs");
        if (const auto& record = imported().curves.front().facts.record;
            !record || !record->states(&RecordedTurn::samples))
            keys.emplace_back("estimate.samples_per_client");
        if (lacks(&RunFacts::parameters))
            keys.emplace_back("estimate.parameters");
        if (document().selectedScenario().deployment.clients.size() == 1)
            keys.insert(keys.end(), {"clients.hardware", "clients.location"});
        return keys;
    }

    QWidget* createQuestions()
    {
        auto* panel = new QWidget;
        auto* form = new QFormLayout(panel);
        form->setContentsMargins(8, 0, 8, 0);
        QLabel* heading = plainLabel(tr("What the file does not say"));
        setHeading(heading);
        form->addRow(heading);

        const Curve& first = imported().curves.front();
        if (first.facts.countsSteps) {
            m_steps = new QSpinBox;
            m_steps->setObjectName("stepsPerRound");
            m_steps->setRange(1, 1'000'000'000);
            form->addRow(tr("&Steps in a round"), m_steps);
            connect(m_steps, &QSpinBox::valueChanged, this, &ImportPage::choicesChanged);
        }
        for (const std::string& key : lackingKeys()) {
            m_fields.push_back(new SettingField(*m_answers, key));
            m_fields.back()->setHelpVisible(false);
            form->addRow(m_fields.back());
        }
        return panel;
    }

    std::vector<const Curve*> ticked() const
    {
        std::vector<const Curve*> curves;
        for (int row = 0; row < m_series->count(); ++row) {
            if (m_series->item(row)->checkState() == Qt::Checked)
                curves.push_back(&imported().curves[static_cast<std::size_t>(row)]);
        }
        return curves;
    }

    std::vector<Scenario> scenarios() const
    {
        const Scenario& answers = m_answers->selectedScenario();
        std::vector<Scenario> made;
        for (const Curve* curve : ticked()) {
            Scenario scenario = scenarioFor(*curve, answers);
            scenario.name = scenarioNameFor(imported(), *curve);
            scenario.training.mode = answers.training.mode;
            scenario.training.localEpochs = curve->facts.localEpochs.value_or(answers.training.localEpochs);
            if (answers.training.mode == Mode::Centralised) { // The one machine that trained is then the server.
                scenario.deployment.server.hardware = answers.deployment.clients.front().hardware;
                scenario.deployment.server.location = answers.deployment.clients.front().location;
            }
            made.push_back(finishedScenario(std::move(scenario), imported(), *curve, m_steps ? m_steps->value() : 1));
        }
        if (made.empty())
            throw InputError(tr("Tick a series to import.").toStdString());
        return made;
    }

    QListWidget* m_series = new QListWidget;
    ChartView* m_chart = new ChartView;
    QLabel* m_summary = plainLabel({}, Tone::Muted);
    StudyDocument* m_answers = new StudyDocument;
    std::vector<SettingField*> m_fields;
    QSpinBox* m_steps = nullptr;
};

} // namespace

ImportPage* curvePage(StudyDocument& document, const std::shared_ptr<const Imported>& imported)
{
    return new CurvePage(document, imported);
}

} // namespace fedprint
