#include "widgets/start/guided_setup.h"

#include "models/base/format.h"
#include "models/catalogue/entry.h"
#include "models/runs/run_plan.h"
#include "models/runs/run_queue.h"
#include "simulation/base/error.h"
#include "simulation/carbon/device_time.h"
#include "simulation/trace/model_facts.h"
#include "simulation/trace/model_library.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/start/answer_field.h"
#include "widgets/start/estimate_card.h"
#include "widgets/start/site_rows.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

#include <algorithm>
#include <cmath>

namespace fedprint
{
namespace
{

/// Names what the hardware really trains in, which depends on the model and on what it supports.
QString precisionHelp(const Scenario& draft, const ModelFacts& model)
{
    const auto usedAt = [&](Site site) {
        site.precision = draft.deployment.clients.front().precision;
        return QString::fromStdString(
            std::string(precisionName(precisionOf(site, resolve(site, draft.figures), model))));
    };
    QStringList atSites;
    for (const Site& site : draft.deployment.clients)
        atSites << usedAt(site);
    atSites.removeDuplicates();
    return GuidedSetup::tr("Here: %1 at the sites, and %2 in the data centre.")
        .arg(atSites.join(u'/'), usedAt(draft.deployment.server));
}

} // namespace

GuidedSetup::GuidedSetup(QWidget* parent)
    : QDialog(parent), m_tabs(new QTabBar), m_steps(new QStackedWidget), m_estimate(new EstimateCard),
      m_back(new QPushButton(tr("&Back"))), m_next(new QPushButton)
{
    setWindowTitle(tr("Guided Set-up"));
    m_tabs->setObjectName("steps");
    m_tabs->setAccessibleName(tr("Steps"));
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::StrongFocus); // A click on a step finishes the field that is being typed in.
    addModelStep();
    addSitesStep();
    addCentreStep();
    addScheduleStep();
    addSimulationStep();

    auto* cancel = new QPushButton(tr("Cancel"));
    setPrimary(m_next);
    m_next->setObjectName("next");
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(
        plainLabel(tr("Every field starts with a typical value. Replace those that you know."), Tone::Muted), 1);
    for (QPushButton* button : {cancel, m_back, m_next}) {
        button->setAutoDefault(false); // Enter finishes a field, not the step.
        buttons->addWidget(button);
    }
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(24, 14, 24, 16);
    layout->setHorizontalSpacing(20);
    layout->setVerticalSpacing(12);
    layout->addWidget(m_tabs, 0, 0);
    layout->addWidget(m_steps, 1, 0);
    layout->addWidget(m_estimate, 0, 1, 2, 1);
    layout->addLayout(buttons, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    const QSize roomy(180 * fontMetrics().horizontalAdvance('x'), 45 * fontMetrics().height());
    resize(roomy.boundedTo(screen()->availableSize() * 0.92));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_back, &QPushButton::clicked, this, [this] { m_tabs->setCurrentIndex(m_tabs->currentIndex() - 1); });
    connect(m_next, &QPushButton::clicked, this, &GuidedSetup::advance);
    const auto showStep = [this](int step) {
        m_steps->setCurrentIndex(step);
        m_back->setEnabled(step > 0);
        m_next->setText(step + 1 == m_tabs->count() ? tr("&Show the Answer") : tr("&Next"));
    };
    connect(m_tabs, &QTabBar::currentChanged, this, showStep);
    showStep(0);
    m_kindList->setCurrentRow(0);
    m_kindList->setFocus();
}

void GuidedSetup::showFirstStep()
{
    m_tabs->setCurrentIndex(0);
}

QGridLayout* GuidedSetup::addStep(const QString& tab, const QString& question, const QString& explanation,
                                  QWidget* lead)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 8, 0);
    layout->setSpacing(4);
    QLabel* heading = plainLabel(question);
    setHeading(heading, 1.6);
    layout->addWidget(heading);
    layout->addWidget(plainLabel(explanation, Tone::Muted));
    layout->addSpacing(10);
    if (lead) {
        layout->addWidget(lead);
        layout->addSpacing(12);
    }
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(14);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    layout->addLayout(grid);
    layout->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    m_steps->addWidget(scroller);
    m_tabs->addTab(QStringLiteral("%1  %2").arg(m_steps->count()).arg(tab));
    return grid;
}

void GuidedSetup::addQuestions(QGridLayout* grid, const std::vector<Question>& questions)
{
    for (const Question& question : questions) {
        auto* answer = new AnswerField(m_answers, question.key, question.label, question.help);
        grid->addWidget(answer, grid->count() / 2, grid->count() % 2);
        m_questions.push_back(answer);
        connect(answer, &AnswerField::entered, this, &GuidedSetup::refresh);
    }
}

void GuidedSetup::addModelStep()
{
    m_kindList = new QListWidget;
    m_kindList->setObjectName("kinds");
    m_kindList->setAccessibleName(tr("Kind of project"));
    m_kindList->setItemDelegate(new TwoLineDelegate(m_kindList));
    for (const ProjectKind& kind : m_kinds)
        (new QListWidgetItem(QString::fromStdString(kind.name), m_kindList))
            ->setData(TwoLineDelegate::DetailRole, QString::fromStdString(kind.detail));
    m_kindList->setFixedHeight(m_kindList->count() * m_kindList->sizeHintForRow(0) + 2 * m_kindList->frameWidth() + 2);
    connect(m_kindList, &QListWidget::currentRowChanged, this, &GuidedSetup::chooseKind);
    QGridLayout* grid = addStep(tr("Model"), tr("What do you train?"),
                                tr("Choose the nearest kind of project, then its model."), m_kindList);
    addQuestions(
        grid, {{"training.model", tr("Model"), {}},
               {"training.fine_tune", tr("What is trained"), tr("Only this part travels in each round.")},
               {"network.sample_kb", tr("Size of one sample (kB)"), tr("As stored. Pooling uploads and keeps them.")},
               {"training.batch_size", tr("Batch size"), tr("Samples that a site trains on at once.")},
               {"training.image_size", tr("Image side (pixels)"), tr("As the model sees it.")},
               {"training.lora_rank", tr("LoRA rank"), tr("The adapters' size, and so the traffic, grows with it.")},
               {"training.sequence_length", tr("Tokens in a sample"), tr("A token is about four letters.")}});
    // A model reads images or tokens, so the two share a place.
    auto* place = new QVBoxLayout;
    for (const char* key : {"training.image_size", "training.sequence_length"}) {
        grid->removeWidget(field(key));
        place->addWidget(field(key));
    }
    grid->addLayout(place, 2, 0);
    setTabOrder(field("training.image_size"), field("training.sequence_length"));
}

void GuidedSetup::addSitesStep()
{
    m_sites = new SiteRows(m_answers);
    connect(m_sites, &SiteRows::entered, this, &GuidedSetup::refresh);
    QGridLayout* grid =
        addStep(tr("Sites"), tr("Who holds the data?"),
                tr("A row is one site, or many like devices. A spreadsheet's cells can be pasted with their headings."),
                m_sites);
    addQuestions(grid, {{"scale.clients_per_round", tr("How many train in a round"),
                         tr("Sites usually all do. Of phones, a few hundred.")},
                        {"clients.pue", tr("Building overhead (PUE)"), tr("All electricity ÷ the computers' own.")}});
    field("scale.clients_per_round")->setPlaceholder(tr("All"));
}

void GuidedSetup::addCentreStep()
{
    addQuestions(addStep(tr("Data centre and network"), tr("Where would you pool the data?"),
                         tr("The alternative is to upload the data and train in one place. A federation's small "
                            "coordinating server runs there too.")),
                 {{"server.location", tr("Country or cloud region"), {}},
                  {"server.hardware", tr("Hardware"), {}},
                  {"server.accelerators", tr("Number of GPUs"), tr("In the machine that trains.")},
                  {"server.pue", tr("Building overhead (PUE)"), tr("Empty: the region's own, or the usual figure.")},
                  {"network.storage_months", tr("Months that the data is kept"), tr("In each year.")},
                  {"clients.link", tr("The sites' connection"), tr("Mobile data takes far more energy than Wi-Fi.")},
                  {"clients.link_mbps", tr("Connection speed (Mbit/s)"),
                   tr("Machines wait while they send. Empty: usual for the hardware.")},
                  {"network.kwh_per_gb", tr("Network energy (kWh/GB)"),
                   tr("Published figures differ a hundredfold. Empty: the connection's average.")}});
}

void GuidedSetup::addScheduleStep()
{
    addQuestions(
        addStep(tr("Schedule"), tr("How often, and how long?"),
                tr("Pooling uploads the old data once. A federation pays for its rounds in every run.")),
        {{"scale.runs_per_year", tr("Runs a year"), tr("12 is monthly, and 52 weekly.")},
         {"network.new_data_share", tr("New data for each run"), tr("The share that pooling has to upload again.")},
         {"training.rounds", tr("Rounds in a run"), tr("In each, sites train and their updates are averaged.")},
         {"training.local_epochs", tr("Passes in a round"), tr("How often a site goes through its data each round.")},
         {"scale.tuning_runs", tr("Trial runs a year"), tr("Further runs, to tune the settings.")},
         {"accounting.boundary", tr("What is counted"), tr("The life cycle adds making the hardware.")},
         {"clients.precision", tr("Precision"), {}},
         {"estimate.extra_passes", tr("Extra training when federated (×)"),
          tr("A guess that often decides the answer. For equal quality, Qiu et al. needed 2.6 to 19 times the passes "
             "of pooled training, and typically 5.")}});
    field("estimate.extra_passes")->setPlaceholder(formatNumber(1));
}

void GuidedSetup::addSimulationStep()
{
    m_simulate = new QCheckBox(tr("Si&mulate a small version on this computer"));
    m_simulate->setObjectName("simulate");
    m_simulationNote = plainLabel({}, Tone::Muted);
    m_simulationNote->setObjectName("simulationNote");
    auto* offer = new QWidget;
    auto* layout = new QVBoxLayout(offer);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_simulate);
    layout->addWidget(m_simulationNote);
    connect(m_simulate, &QCheckBox::clicked, this, [this](bool checked) {
        m_answers.simulate = checked;
        refresh();
    });
    m_simulationFields = addStep(tr("Quality"), tr("Your estimate is ready. Measure quality too?"),
                                 tr("An estimate says nothing of accuracy. A simulation trains your model federated, "
                                    "pooled and at each site alone, and prices its learning curves at your size."),
                                 offer);
    addQuestions(
        m_simulationFields,
        {{"training.dataset", tr("Data to train on"), tr("The dataset most like yours, or the path of your own.")},
         {"training.samples", tr("Samples to use"), tr("Fewer are quicker, and tell less.")},
         {"training.partition", tr("How the sites' data differs"), tr("Uneven data needs more rounds.")},
         {"accounting.target_accuracy", tr("Accuracy to reach"), tr("Options are compared where they reach it.")}});
}

AnswerField* GuidedSetup::field(const std::string& key) const
{
    return *std::ranges::find(m_questions, key, &AnswerField::key);
}

std::vector<AnswerField*> GuidedSetup::fields() const
{
    std::vector<AnswerField*> all = m_sites->cells();
    all.insert(all.end(), m_questions.begin(), m_questions.end());
    return all;
}

void GuidedSetup::chooseKind(int kind)
{
    m_kinds[m_kind].answers = m_answers;
    m_kind = static_cast<std::size_t>(std::max(kind, 0));
    m_answers = m_kinds[m_kind].answers;
    m_sites->rebuild();
    for (AnswerField* answer : fields())
        answer->discardEntry();
    refresh();
}

void GuidedSetup::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget()); enter && button)
        button->click();
    else if (enter && focusWidget() == m_kindList)
        advance();
    else
        QDialog::keyPressEvent(event);
}

AnswerField* GuidedSetup::wrongField(int step) const
{
    for (AnswerField* answer : fields())
        if (m_steps->widget(step)->isAncestorOf(answer) && !answer->isHidden() && !answer->problem().isEmpty())
            return answer;
    return nullptr;
}

void GuidedSetup::advance()
{
    m_next->setFocus();
    const int current = m_tabs->currentIndex();
    const bool last = current + 1 == m_tabs->count();
    for (int step = last ? 0 : current; step <= current; ++step) {
        if (AnswerField* wrong = wrongField(step)) {
            m_tabs->setCurrentIndex(step);
            return wrong->setFocus();
        }
    }
    if (!last)
        m_tabs->setCurrentIndex(current + 1);
    else if (m_sound)
        accept();
}

void GuidedSetup::refresh()
{
    refreshModelFields();
    if (const auto usual = fallbackOf(m_answers.draft, "network.kwh_per_gb"))
        field("network.kwh_per_gb")->setPlaceholder(formatNumber(usual->value));
    const std::vector<Problem> problems = problemsOf(m_answers);
    for (AnswerField* answer : fields())
        answer->refresh(problems);
    m_sites->refresh();

    QString problem = problems.empty() ? QString() : QString::fromStdString(problems.front().message);
    for (int step = m_tabs->count() - 1; step >= 0; --step)
        if (const AnswerField* wrong = wrongField(step))
            problem = tr("Step %1 needs a correction. %2").arg(step + 1).arg(wrong->problem());
    m_sound = problem.isEmpty();
    if (m_sound) {
        SetupAnswers estimated = m_answers;
        estimated.simulate = false;
        m_estimate->showResults(evaluate(studyOf(estimated)));
    } else {
        m_estimate->showProblem(problem);
    }
    refreshSimulation();
}

void GuidedSetup::refreshModelFields()
{
    try {
        const std::string& name = m_answers.draft.training.model;
        const auto model = modelDefinition(name);
        const bool readsTokens = model->usual.tokens > 0;
        if (!adaptsToImages(*model))
            m_answers.draft.training.imageSize.reset();
        else if (!m_answers.draft.training.imageSize)
            m_answers.draft.training.imageSize = model->usual.input.width;
        if (!readsTokens)
            m_answers.draft.training.sequenceLength.reset();
        field("training.image_size")->setVisible(adaptsToImages(*model));
        field("training.sequence_length")->setVisible(readsTokens);
        field("training.sequence_length")->setPlaceholder(formatCount(model->usual.tokens));
        m_simulate->setEnabled(trainingObstacle(name).empty());
        if (!m_simulate->isEnabled()) {
            m_answers.simulate = false;
            m_simulationNote->setText(
                tr("%1 can only be estimated. Import the log of a real run later to add its quality.")
                    .arg(QString::fromStdString(model->label)));
        }
        const PlannedModel planned = plannedModelOf(m_answers.draft);
        field("training.lora_rank")->setVisible(m_answers.draft.training.fineTune == FineTune::Lora);
        field("clients.precision")->setHelp(precisionHelp(m_answers.draft, planned.facts));
        const double bytes = planned.bytesPerSample;
        field("network.sample_kb")->setPlaceholder(bytes > 0 ? formatNumber(bytes / 1000) : QString());
    } catch (const InputError&) {
        // The model's own field says what is wrong with it.
        m_simulate->setEnabled(false);
        m_answers.simulate = false;
    }
    m_simulate->setChecked(m_answers.simulate);
    for (int index = 0; index < m_simulationFields->count(); ++index)
        m_simulationFields->itemAt(index)->widget()->setVisible(m_answers.simulate);
}

void GuidedSetup::refreshSimulation()
{
    if (!m_simulate->isEnabled())
        return;
    const auto seconds =
        m_sound && m_answers.simulate ? RunQueue().expectedSeconds(plannedRuns(evaluate(study()))) : std::nullopt;
    m_simulationNote->setText(seconds ? tr("Training takes about %1. Fewer samples, rounds or pixels shorten it.")
                                            .arg(formatDuration(std::ceil(*seconds)))
                                      : tr("This is optional. It replaces the guess at the extra training."));
}

} // namespace fedprint
