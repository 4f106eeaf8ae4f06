#include "widgets/carbon/fleet_dialog.h"

#include "models/base/format.h"
#include "models/base/user_text.h"
#include "models/charts/period_text.h"
#include "models/charts/plain_words.h"
#include "models/document/fleet_model.h"
#include "models/document/study_document.h"
#include "simulation/carbon/ledger.h"
#include "widgets/editors/picker.h"
#include "widgets/editors/setting_field.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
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

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* self = const_cast<FleetDelegate*>(this);
        if (index.column() == FleetModel::LinkKind) {
            auto* kinds = new QComboBox(parent);
            for (const Choice& choice : findSetting("clients.link").setting->choices)
                kinds->addItem(QString::fromStdString(choice.label), QString::fromStdString(choice.id));
            connect(kinds, &QComboBox::activated, self, [self, kinds] { Q_EMIT self->commitData(kinds); });
            return kinds;
        }
        if (index.column() != FleetModel::Hardware && index.column() != FleetModel::Location) {
            auto* edit = new EntryEdit(parent);
            connect(edit, &EntryEdit::finished, self, [self, edit] { Q_EMIT self->commitData(edit); });
            return edit;
        }
        auto* picker = new Picker(index.column() == FleetModel::Hardware ? Lookup::Hardware : Lookup::Location, parent);
        connect(picker, &Picker::picked, self, [self, picker](const QString& text) {
            picker->setText(text);
            Q_EMIT self->commitData(picker);
            Q_EMIT self->closeEditor(picker);
        });
        return picker;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (auto* list = qobject_cast<QComboBox*>(editor))
            list->setCurrentIndex(list->findData(index.data(Qt::EditRole)));
        else
            QStyledItemDelegate::setEditorData(editor, index);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        if (const auto* list = qobject_cast<QComboBox*>(editor))
            model->setData(index, list->currentData());
        else
            QStyledItemDelegate::setModelData(editor, model, index);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (!isRefused(index))
            return;
        painter->save();
        painter->setPen(toneColour(Tone::Error, option.palette));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const Tone tone = isRefused(index) ? Tone::Error : option->font.italic() ? Tone::Muted : Tone::Normal;
        for (const QPalette::ColorRole role : {QPalette::Text, QPalette::HighlightedText})
            option->palette.setColor(role, toneColour(tone, option->palette));
    }

private:
    static bool isRefused(const QModelIndex& index)
    {
        return static_cast<const FleetModel*>(index.model())->isRefused(index);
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

    connect(m_model, &FleetModel::dataChanged, this, &FleetDialog::refresh);
    connect(m_model, &FleetModel::noticed, this, [this](const QString& notice) {
        m_notice = notice;
        refresh();
    });
    connect(&document, &StudyDocument::changed, this, [this] {
        m_notice.clear();
        refresh();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &FleetDialog::refresh);
    m_table->setCurrentIndex(m_model->index(0, FleetModel::Name));
    resize(1280, 580);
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
    const QStringList refusals = m_model->refusals();
    const QString problem = refusals.isEmpty()
                                ? withSettingNames(QString::fromStdString(results.first(outcome).problem))
                                : refusals.join(u'\n');
    const QString clients = formatCount(scenario.deployment.scale.clients.value_or(scenario.training.clients));
    QStringList cautions = m_notice.isEmpty() ? QStringList() : QStringList(m_notice);
    if (const Result& first = results.first(outcome); first.trace)
        for (const std::string& caution : nameCautionsOf(*first.trace, first.scenario))
            cautions << withSettingNames(QString::fromStdString(caution));
    setTone(m_status, !problem.isEmpty() ? Tone::Error : cautions.isEmpty() ? Tone::Normal : Tone::Warning);
    if (!problem.isEmpty())
        m_status->setText(problem);
    else if (outcome.grams)
        m_status->setText(
            (QStringList(tr("Clients: %1. Total: %2 CO₂e %3.")
                             .arg(clients, formatMass(outcome.grams->mean), periodText(results, outcome))) +
             cautions)
                .join(u'\n'));
    else
        m_status->setText(
            (QStringList(tr("Clients: %1. Run the option to see its bills.").arg(clients)) + cautions).join(u'\n'));
}

} // namespace fedprint
