#include "widgets/carbon/fleet_dialog.h"

#include "models/base/format.h"
#include "models/base/user_text.h"
#include "models/document/fleet_model.h"
#include "models/document/study_document.h"
#include "simulation/carbon/ledger.h"
#include "widgets/editors/picker.h"
#include "widgets/editors/setting_field.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QUndoStack>

namespace fedprint
{
namespace
{

class FleetDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (index.column() != FleetModel::Hardware && index.column() != FleetModel::Location)
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto* picker = new Picker(index.column() == FleetModel::Hardware ? Lookup::Hardware : Lookup::Location, parent);
        auto* self = const_cast<FleetDelegate*>(this);
        connect(picker, &Picker::picked, self, [self, picker](const QString& text) {
            picker->setText(text);
            Q_EMIT self->commitData(picker);
            Q_EMIT self->closeEditor(picker);
        });
        return picker;
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->font.italic())
            option->palette.setColor(QPalette::Text, toneColour(Tone::Muted, option->palette));
    }
};

} // namespace

FleetDialog::FleetDialog(StudyDocument& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_model(new FleetModel(document, this)), m_table(new QTableView),
      m_remove(new QPushButton(tr("&Remove Group"))), m_status(plainLabel({}))
{
    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("Fleet"));
    m_table->setItemDelegate(new FleetDelegate(this));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                             QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setMinimumSectionSize(fontMetrics().averageCharWidth() * 8);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int column : {FleetModel::Name, FleetModel::Hardware, FleetModel::Location})
        header->setSectionResizeMode(column, QHeaderView::Stretch);
    m_status->setObjectName("fleetStatus");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* add = buttons->addButton(tr("&Add Group"), QDialogButtonBox::ResetRole);
    buttons->addButton(m_remove, QDialogButtonBox::ResetRole);
    add->setObjectName("addGroup");
    m_remove->setObjectName("removeGroup");
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(add, &QPushButton::clicked, this, [this] {
        m_table->setCurrentIndex(m_model->index(m_model->addGroup(m_table->currentIndex().row()), FleetModel::Name));
        m_table->setFocus();
    });
    connect(m_remove, &QPushButton::clicked, this, [this] { m_model->removeGroup(m_table->currentIndex().row()); });
    for (QAbstractButton* button : buttons->buttons())
        static_cast<QPushButton*>(button)->setAutoDefault(false);
    addAction(tr("Undo"), QKeySequence::Undo, &document.undoStack(), &QUndoStack::undo);
    addAction(tr("Redo"), QKeySequence::Redo, &document.undoStack(), &QUndoStack::redo);

    auto* fields = new QHBoxLayout;
    fields->setSpacing(fontMetrics().height());
    for (const char* key : {"training.participation", "training.dropout", "training.deadline_s"})
        fields->addWidget(m_fields.emplace_back(new SettingField(document, key)), 1, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("Give each group a number of clients or a share. Figures in italics are looked up: "
                                    "type over one to use your own, and empty it to go back."),
                                 Tone::Muted));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_status);
    layout->addLayout(fields);
    layout->addWidget(buttons);

    connect(m_model, &FleetModel::refused, this, [this](const QString& reason) {
        m_refusal = reason;
        refresh();
    });
    connect(m_model, &FleetModel::noticed, this, [this](const QString& notice) {
        m_notice = notice;
        refresh();
    });
    connect(&document, &StudyDocument::changed, this, [this] {
        m_notice.clear();
        m_refusal.clear();
        refresh();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &FleetDialog::refresh);
    m_table->setCurrentIndex(m_model->index(0, FleetModel::Name));
    resize(1200, 580);
    refresh();
}

void FleetDialog::refresh()
{
    const Scenario& scenario = m_document.selectedScenario();
    const bool shared = m_document.editsProject() && m_document.study().scenarios.size() > 1;
    setWindowTitle(
        (shared ? tr("Fleet of %1 and the options that share it") : tr("Fleet of %1")).arg(shownName(scenario.name)));
    const int row = m_table->currentIndex().row();
    m_remove->setEnabled(row >= 0 && !m_model->isServer(row) && m_model->rowCount() > 2);
    for (SettingField* field : m_fields) {
        field->setVisible(field->setting().applies == nullptr || field->setting().applies(scenario));
        field->refresh();
    }

    const Results& results = m_document.results();
    const Outcome& outcome = results.outcomes[m_document.selectedOutcome()];
    const QString problem = m_refusal.isEmpty() ? QString::fromStdString(results.first(outcome).problem) : m_refusal;
    const QString clients = formatCount(scenario.deployment.scale.clients.value_or(scenario.training.clients));
    QStringList cautions = m_notice.isEmpty() ? QStringList() : QStringList(m_notice);
    if (const Result& first = results.first(outcome); first.trace)
        for (const std::string& caution : nameCautionsOf(*first.trace, first.scenario))
            cautions << QString::fromStdString(caution);
    setTone(m_status, !problem.isEmpty() ? Tone::Error : cautions.isEmpty() ? Tone::Normal : Tone::Warning);
    if (!problem.isEmpty())
        m_status->setText(problem);
    else if (outcome.grams)
        m_status->setText(
            (QStringList(tr("Clients: %1. Total: %2 CO₂e.").arg(clients, formatMass(outcome.grams->mean))) + cautions)
                .join(u'\n'));
    else
        m_status->setText(
            (QStringList(tr("Clients: %1. Run the scenario to see its bills.").arg(clients)) + cautions).join(u'\n'));
}

} // namespace fedprint
