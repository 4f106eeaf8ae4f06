#include "widgets/sweeps/sweep_dialog.h"

#include "models/base/latest_task.h"
#include "models/base/user_text.h"
#include "models/catalogue/catalogue.h"
#include "models/catalogue/sweep_entry.h"
#include "models/charts/chart_text.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "widgets/style/theme.h"
#include "widgets/sweeps/axis_row.h"
#include "widgets/sweeps/sweep_view.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

#include <cmath>

namespace fedprint
{

SweepDialog::SweepDialog(StudyDocument& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_index(document.selected()), m_scenario(document.selectedScenario()),
      m_rowLayout(new QVBoxLayout), m_repeats(new QSpinBox), m_summary(plainLabel({})),
      m_warning(plainLabel({}, Tone::Warning)), m_task(new LatestTask(this))
{
    setWindowTitle(tr("Sweep: %1").arg(shownName(m_scenario.name)));
    auto* add = new QPushButton(tr("&Add a Setting"));
    add->setObjectName(QStringLiteral("addAxis"));
    add->setAutoDefault(false);
    auto* page = new QWidget;
    auto* pageLayout = new QVBoxLayout(page);
    pageLayout->setContentsMargins(0, 6, 4, 0);
    pageLayout->addLayout(m_rowLayout);
    pageLayout->addWidget(add, 0, Qt::AlignLeft);
    pageLayout->addStretch();
    m_rowLayout->setSpacing(10);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(page);

    m_repeats->setObjectName(QStringLiteral("repeats"));
    m_repeats->setRange(1, std::max(1000, repeatsOf(m_scenario)));
    m_repeats->setValue(repeatsOf(m_scenario));
    auto* repeatsLabel = new QLabel(tr("Repeat&s of each combination"));
    repeatsLabel->setBuddy(m_repeats);
    auto* repeats = new QHBoxLayout;
    repeats->addWidget(repeatsLabel);
    repeats->addWidget(m_repeats);
    repeats->addWidget(plainLabel(tr("Three or more show how much is chance."), Tone::Muted), 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_run = buttons->addButton(tr("&Run Sweep"), QDialogButtonBox::AcceptRole);
    m_run->setObjectName(QStringLiteral("runSweep"));
    m_apply = buttons->addButton(tr("A&pply Without Running"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName(QStringLiteral("applySweep"));
    setPrimary(m_run);
    m_summary->setObjectName(QStringLiteral("summary"));
    m_warning->setObjectName(QStringLiteral("warning"));
    setHeading(m_summary);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    const QString example = sweepValuesText({{}, {0.1, 0.5, 1.0}});
    layout->addWidget(
        plainLabel(tr("Every combination of these values becomes a case. Give a list (%1) or a range (5..20 by 5).")
                       .arg(example)));
    layout->addWidget(scroll, 1);
    layout->addLayout(repeats);
    layout->addWidget(m_summary);
    layout->addWidget(m_warning);
    layout->addWidget(buttons);
    m_run->setDefault(true); // Before it is in the dialog this has no effect, and Enter would cancel.
    resize(fontMetrics().averageCharWidth() * 92, fontMetrics().height() * 28);

    connect(add, &QPushButton::clicked, this, &SweepDialog::addUnusedAxis);
    connect(m_repeats, &QSpinBox::valueChanged, this, &SweepDialog::review);
    connect(m_run, &QPushButton::clicked, this, [this] { apply(true); });
    connect(m_apply, &QPushButton::clicked, this, [this] { apply(false); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const SweepAxis& axis : m_scenario.sweep)
        if (axis.key != sweptSeedKey)
            addAxis(axis);
    if (m_scenario.sweep.empty())
        addUnusedAxis();
    review();
}

void SweepDialog::addAxis(const SweepAxis& axis)
{
    auto* row = m_rows.emplace_back(new AxisRow(m_scenario, axis));
    m_rowLayout->addWidget(row);
    connect(row, &AxisRow::edited, this, &SweepDialog::review);
    connect(row, &AxisRow::removeRequested, this, [this, row] {
        std::erase(m_rows, row);
        row->hide();
        row->deleteLater();
        review();
    });
}

void SweepDialog::addUnusedAxis()
{
    std::vector<std::string> keys{"training.participation", "training.dirichlet_beta", "training.local_epochs",
                                  "training.clients"};
    std::ranges::copy(sweepableKeys(m_scenario), std::back_inserter(keys));
    for (const std::string& key : keys) {
        const auto applies = findSetting(key).setting->applies;
        if (std::ranges::count(m_rows, key, &AxisRow::key) > 0 || (applies && !applies(m_scenario)))
            continue;
        addAxis({key, suggestedValues(m_scenario, key)});
        m_rows.back()->focusValues();
        return review();
    }
}

std::optional<Scenario> SweepDialog::edited()
{
    std::vector<SweepAxis> axes;
    for (AxisRow* row : m_rows) {
        std::optional<SweepAxis> axis = row->read();
        if (axis && std::ranges::count(axes, axis->key, &SweepAxis::key) > 0)
            row->showError(tr("This setting is already swept above."));
        else if (axis)
            axes.push_back(std::move(*axis));
    }
    if (axes.size() < m_rows.size())
        return std::nullopt;
    Scenario scenario = m_scenario;
    setSweep(scenario, std::move(axes), m_repeats->value());
    return scenario;
}

void SweepDialog::review()
{
    m_task->cancel();
    std::optional<Scenario> scenario = edited();
    const bool valid = scenario && caseCount(*scenario) <= mostCases;
    m_run->setEnabled(valid);
    m_apply->setEnabled(valid);
    if (!valid) {
        m_warning->hide();
        m_summary->setText(scenario ? tr("That is %1 cases; a sweep can have at most %2.")
                                          .arg(formatNumber(caseCount(*scenario)), formatCount(mostCases))
                                    : tr("Correct the marked values first."));
        return;
    }
    m_summary->setText(tr("Cases: %1.").arg(formatCount(std::llround(caseCount(*scenario)))));
    m_task->start([this, study = Study{.scenarios = {*scenario}, .traces = m_document.study().traces}](
                      const std::stop_token&) -> std::function<void()> {
        Study complete = study;
        completeFigures(complete.scenarios.front());
        const auto results = std::make_shared<const Results>(evaluate(complete));
        return [this, results, planned = plannedRuns(*results)] { showPlan(*results, planned); };
    });
}

void SweepDialog::showPlan(const Results& results, const std::vector<PlannedRun>& planned)
{
    QStringList summary{tr("Cases: %1.").arg(formatCount(std::ssize(results.cases)))};
    if (planned.empty()) {
        summary << tr("None needs training.");
    } else {
        summary << tr("Runs to train: %1.").arg(formatCount(std::ssize(planned)));
        const std::optional<double> seconds = m_document.runs().expectedSeconds(planned);
        summary << (seconds ? tr("Expected time: about %1.").arg(formatDuration(std::ceil(*seconds)))
                            : tr("The time is known once the first has started."));
    }
    m_summary->setText(summary.join(u' '));

    QStringList warnings;
    for (const std::string& key : idleAxes(results))
        warnings << tr("%1 has no effect with this option's other settings.").arg(settingTitle(key));
    if (const auto failed = std::ranges::find(results.cases, Status::Failed, &Result::status);
        failed != results.cases.end())
        warnings << tr("Cases that cannot be run: %1. %2")
                        .arg(formatCount(std::ranges::count(results.cases, Status::Failed, &Result::status)),
                             QString::fromStdString(failed->problem));
    m_warning->setText(warnings.join(u'\n'));
    m_warning->setVisible(!warnings.isEmpty());
}

void SweepDialog::apply(bool run)
{
    const std::optional<Scenario> scenario = edited();
    if (!scenario)
        return;
    if (scenario->sweep != m_scenario.sweep && !attempt(this, tr("The sweep could not be applied."), [&] {
            m_document.edit(tr("Change sweep"),
                            [&](Study& study) { study.scenarios.at(m_index).sweep = scenario->sweep; });
        }))
        return;
    accept();
    if (!m_rows.empty())
        Q_EMIT sweepApplied();
    if (run)
        startRuns(parentWidget(), m_document, m_index);
}

void addSweepActions(FeatureHost& host)
{
    host.editSweep = host.scenario->addAction(SweepDialog::tr("S&weep…"), host.window, [&host] {
        auto* dialog = new SweepDialog(host.document, host.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &SweepDialog::sweepApplied, host.window,
                         [&host] { host.views->showView<SweepView>(); });
        dialog->open();
    });
    host.editSweep->setObjectName(QStringLiteral("sweep"));
    host.editSweep->setStatusTip(SweepDialog::tr("Try several values of any setting, each repeated if you wish"));
}

} // namespace fedprint
