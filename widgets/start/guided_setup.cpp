#include "widgets/start/guided_setup.h"

#include "models/base/format.h"
#include "models/carbon/setup_plan.h"
#include "models/catalogue/entry.h"
#include "models/document/study_document.h"
#include "widgets/editors/picker.h"
#include "widgets/editors/setting_field.h"
#include "widgets/editors/two_line_delegate.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>
#include <QToolButton>

namespace fedprint
{

GuidedSetup::GuidedSetup(QWidget* parent)
    : QDialog(parent), m_draft(new StudyDocument(this)), m_steps(new QStackedWidget), m_position(new QLabel),
      m_problem(plainLabel({}, Tone::Error)), m_back(new QPushButton(tr("&Back"))), m_next(new QPushButton)
{
    setWindowTitle(tr("Guided Set-up"));
    QVBoxLayout* who = addStep(
        tr("Who trains?"), tr("In federated learning each client trains on its own data and shares only the model."));
    addKinds(who);
    addFields(who, {"clients.hardware"});
    addFields(addStep(tr("On what?"), tr("Fedprint trains a real model to learn how many rounds it needs. Choose the "
                                         "data that is most like yours.")),
              {"training.dataset", "training.model", "training.partition", "training.dirichlet_beta"});
    QVBoxLayout* where =
        addStep(tr("Where?"), tr("The same work can emit fifty times as much on one grid as on another."));
    addPlaces(where);
    auto* server = new QLabel(tr("The server, which also trains the centralised alternative"));
    setHeading(server);
    where->addWidget(server);
    addFields(where, {"server.location"});
    addFields(addStep(tr("To what quality?"), tr("Federated training, centralised training and each site alone are "
                                                 "compared where they first reach this score.")),
              {"accounting.metric", "accounting.target_accuracy", "accounting.target_score", "training.rounds",
               "scale.runs_per_year"});
    for (int step = 0; step < m_steps->count(); ++step)
        static_cast<QVBoxLayout*>(static_cast<QScrollArea*>(m_steps->widget(step))->widget()->layout())->addStretch();

    auto* cancel = new QPushButton(tr("Cancel"));
    setTone(m_position, Tone::Muted);
    setPrimary(m_next);
    m_next->setObjectName("next");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_position, 1);
    for (QPushButton* button : {cancel, m_back, m_next}) {
        button->setAutoDefault(false); // Enter finishes a field, not the step.
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_steps, 1);
    layout->addWidget(m_problem);
    layout->addLayout(buttons);
    resize(620, 580);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_back, &QPushButton::clicked, this, [this] { go(-1); });
    connect(m_next, &QPushButton::clicked, this, [this] { go(1); });
    connect(m_draft, &StudyDocument::changed, this, &GuidedSetup::refresh);
    m_kinds->setCurrentRow(0);
    m_kinds->setFocus();
}

Study GuidedSetup::study() const
{
    return studyFromDraft(m_draft->selectedScenario());
}

QVBoxLayout* GuidedSetup::addStep(const QString& question, const QString& explanation)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    auto* heading = new QLabel(question);
    setHeading(heading, 1.6);
    layout->addWidget(heading);
    layout->addWidget(plainLabel(explanation, Tone::Muted));
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    m_steps->addWidget(scroller);
    return layout;
}

void GuidedSetup::addFields(QVBoxLayout* step, std::initializer_list<const char*> keys)
{
    for (const char* key : keys)
        step->addWidget(m_fields.emplace_back(new SettingField(*m_draft, key)));
}

void GuidedSetup::addKinds(QVBoxLayout* step)
{
    m_kinds = new QListWidget;
    m_kinds->setAccessibleName(tr("Kind of clients"));
    m_kinds->setItemDelegate(new TwoLineDelegate(m_kinds));
    for (const FleetKind& kind : fleetKinds())
        (new QListWidgetItem(QString::fromStdString(kind.name), m_kinds))
            ->setData(TwoLineDelegate::DetailRole, QString::fromStdString(kind.detail));
    m_kinds->setFixedHeight(m_kinds->count() * m_kinds->sizeHintForRow(0) + 2 * m_kinds->frameWidth() + 2);
    step->addWidget(m_kinds);
    connect(m_kinds, &QListWidget::currentRowChanged, this, [this](int row) {
        m_draft->reset({.scenarios = {setupDraft(fleetKinds().at(static_cast<std::size_t>(std::max(row, 0))))}});
        listPlaces();
    });
}

void GuidedSetup::addPlaces(QVBoxLayout* step)
{
    m_fleetSize = new QLabel;
    setHeading(m_fleetSize);
    m_places = new QWidget;
    (new QGridLayout(m_places))->setContentsMargins(0, 0, 0, 0);
    auto* add = new QPushButton(tr("&Add a Country"));
    add->setAutoDefault(false);
    step->addWidget(m_fleetSize);
    step->addWidget(m_places);
    step->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, [this] {
        m_draft->edit({}, [](Study& study) {
            std::vector<Site>& groups = study.scenarios.front().deployment.clients;
            Site added = groups.back();
            added.share = 1;
            groups.push_back(std::move(added));
        });
        QLineEdit* newest = listPlaces();
        newest->setFocus();
        newest->selectAll();
    });
}

QLineEdit* GuidedSetup::listPlaces()
{
    auto* grid = static_cast<QGridLayout*>(m_places->layout());
    while (const std::unique_ptr<QLayoutItem> item{grid->takeAt(0)})
        delete item->widget();
    grid->setColumnStretch(1, 1);
    const std::vector<Site>& groups = m_draft->selectedScenario().deployment.clients;
    QWidget* previous = m_kinds;
    Picker* place = nullptr;
    for (int group = 0; group < std::ssize(groups); ++group) {
        auto* count = new QSpinBox;
        count->setObjectName(QString::fromStdString(siteKey(group, "share")));
        count->setAccessibleName(tr("Number of clients"));
        count->setRange(1, 1000000000);
        count->setGroupSeparatorShown(true);
        count->setValue(static_cast<int>(groups[static_cast<std::size_t>(group)].share));
        connect(count, &QSpinBox::valueChanged, this, [this, group](int clients) {
            m_draft->setValue(0, siteKey(group, "share"), static_cast<double>(clients));
        });

        place = new Picker(Lookup::Location);
        place->setObjectName(QString::fromStdString(siteKey(group, "location")));
        place->setAccessibleName(tr("Location of these clients"));
        const auto showPlace = [this, place, group] {
            const Scenario& draft = m_draft->selectedScenario();
            const std::string& stored = draft.deployment.clients[static_cast<std::size_t>(group)].location;
            const QString name = storedEntry(Lookup::Location, draft, stored).name;
            place->setText(name.isEmpty() ? QString::fromStdString(stored) : name);
        };
        showPlace();
        connect(place, &Picker::picked, this, [this, group, showPlace](const QString& text) {
            m_draft->setValue(0, siteKey(group, "location"), text.trimmed().toStdString());
            showPlace();
        });

        auto* remove = new QToolButton;
        remove->setText(tr("Remove"));
        remove->setEnabled(groups.size() > 1);
        const auto removeGroup = [this, group] {
            m_draft->edit({}, [group](Study& study) {
                std::vector<Site>& fleet = study.scenarios.front().deployment.clients;
                fleet.erase(fleet.begin() + group);
            });
            listPlaces();
        };
        connect(remove, &QToolButton::clicked, this, removeGroup, Qt::QueuedConnection);
        int column = 0;
        for (QWidget* part : std::initializer_list<QWidget*>{count, place, remove}) {
            grid->addWidget(part, group, column++);
            part->show();
            setTabOrder(std::exchange(previous, part), part);
        }
    }
    return place;
}

void GuidedSetup::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget()); enter && button)
        button->click();
    else if (enter && focusWidget() == m_kinds)
        go(1);
    else
        QDialog::keyPressEvent(event);
}

void GuidedSetup::go(int steps)
{
    m_next->setFocus();
    if (steps > 0 && !m_next->isEnabled())
        return;
    if (m_steps->currentIndex() + steps == m_steps->count())
        return accept();
    m_steps->setCurrentIndex(m_steps->currentIndex() + steps);
    refresh();
}

void GuidedSetup::refresh()
{
    const Scenario& draft = m_draft->selectedScenario();
    for (SettingField* field : m_fields) {
        field->refresh();
        field->setVisible(!field->setting().applies || field->setting().applies(draft));
    }
    double clients = 0;
    for (const Site& group : draft.deployment.clients)
        clients += group.share;
    m_fleetSize->setText(tr("Clients: %1 in all").arg(formatCount(static_cast<std::int64_t>(clients))));

    const std::vector<Problem> problems = problemsOf(draft);
    m_problem->setText(problems.empty() ? QString() : QString::fromStdString(problems.front().message));
    m_problem->setVisible(!problems.empty());
    const int step = m_steps->currentIndex() + 1;
    m_position->setText(tr("Step %1 of %2").arg(step).arg(m_steps->count()));
    m_back->setEnabled(step > 1);
    m_next->setEnabled(problems.empty());
    m_next->setText(step == m_steps->count() ? tr("&Train and Compare") : tr("&Next"));
}

} // namespace fedprint
