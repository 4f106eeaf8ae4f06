#include "widgets/shell/scenario_list.h"

#include "models/base/user_text.h"
#include "models/document/project.h"
#include "models/document/scenario_list_model.h"
#include "models/document/study_document.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/shell/project_card.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QPushButton>

namespace fedprint
{
namespace
{

static_assert(ScenarioListModel::SummaryRole == TwoLineDelegate::DetailRole);

class ScenarioDelegate : public TwoLineDelegate
{
public:
    ScenarioDelegate(const StudyDocument& document, QObject* parent) : TwoLineDelegate(parent, 2), m_document(document)
    {
    }

    /// A bar marks the option that the views show. Its row is filled only while the editors change it.
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem shown = option;
        if (m_document.editsProject())
            shown.state &= ~QStyle::State_Selected;
        TwoLineDelegate::paint(painter, shown, index);
        if (option.state.testFlag(QStyle::State_Selected) && m_document.editsProject())
            painter->fillRect(option.rect.left() + 1, option.rect.top() + 6, 2, option.rect.height() - 12,
                              option.palette.color(QPalette::Active, QPalette::Link));
    }

    /// A run's progress updates the row, which must not overwrite a name that is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!static_cast<QLineEdit*>(editor)->isModified())
            TwoLineDelegate::setEditorData(editor, index);
    }

protected:
    QString name(const QModelIndex& index) const override
    {
        const QString own = shownName(TwoLineDelegate::name(index));
        return index.data(ScenarioListModel::BaselineRole).toBool() ? ScenarioList::tr("%1 (baseline)").arg(own) : own;
    }

    QStringList notes(const QModelIndex& index) const override
    {
        constexpr qsizetype mostShown = 3;
        const QStringList all = index.data(ScenarioListModel::DifferencesRole).toStringList();
        if (all.isEmpty() && index.model()->rowCount() > 1)
            return {ScenarioList::tr("As the project")};
        if (all.size() <= mostShown)
            return all;
        return all.first(mostShown - 1) << ScenarioList::tr("and %1 more differences").arg(all.size() - mostShown + 1);
    }

    Tone detailTone(const QModelIndex& index) const override
    {
        constexpr std::array tones{Tone::Normal, Tone::Warning, Tone::Warning, Tone::Error};
        return tones.at(index.data(ScenarioListModel::StandingRole).toUInt());
    }

private:
    const StudyDocument& m_document;
};

QLabel* listHeading(const QString& text)
{
    auto* heading = new QLabel(text);
    setHeading(heading, 1.1);
    heading->setIndent(4);
    return heading;
}

} // namespace

ScenarioList::ScenarioList(StudyDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_list(new QListView)
{
    auto* model = new ScenarioListModel(document, this);
    m_list->setObjectName("scenarios");
    m_list->setAccessibleName(tr("Options"));
    m_list->setModel(model);
    m_list->setItemDelegate(new ScenarioDelegate(document, this));
    m_list->setWordWrap(true); // Lays the rows out again whenever their width changes.
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    setFocusProxy(m_list);
    createActions();

    auto* buttons = new QHBoxLayout;
    for (const auto& [action, text] : {std::pair(m_add, tr("Add")), std::pair(m_duplicate, tr("Duplicate"))}) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 2, 0);
    layout->addWidget(listHeading(tr("Project")));
    layout->addWidget(new ProjectCard(document));
    layout->addSpacing(6);
    layout->addWidget(listHeading(tr("Options")));
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid())
                    m_document.select(static_cast<std::size_t>(current.row()));
            });
    for (const auto chosen : {&QListView::pressed, &QListView::activated})
        connect(m_list, chosen, this, [this] { m_document.setEditsProject(false); });
    connect(&document, &StudyDocument::scopeChanged, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(&document, &StudyDocument::selectionChanged, this, &ScenarioList::followDocument);
    connect(&document, &StudyDocument::changed, this, &ScenarioList::followDocument);
    followDocument();
}

void ScenarioList::createActions()
{
    m_add = addAction(tr("&Add Option"), QKeySequence(tr("Ctrl+Shift+N")), this, [this] {
        Scenario option = m_document.project().shared();
        option.name = tr("New option").toStdString();
        m_document.add(std::move(option));
        m_document.setEditsProject(false);
    });
    m_duplicate = addAction(tr("&Duplicate"), QKeySequence(tr("Ctrl+D")), this, [this] {
        m_document.duplicate(m_document.selected());
        m_document.setEditsProject(false);
    });
    addAction(tr("Re&name"), QKeySequence(Qt::Key_F2), this, [this] { m_list->edit(m_list->currentIndex()); });
    m_baseline = addAction(tr("Use as &Baseline"), QKeySequence(tr("Ctrl+B")), this, [this](bool wanted) {
        m_document.setBaseline(wanted ? std::optional(m_document.selected()) : std::nullopt);
    });
    m_baseline->setCheckable(true);
    m_remove =
        addAction(tr("Re&move"), QKeySequence::Delete, this, [this] { m_document.remove(m_document.selected()); });
    m_remove->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_list->addActions(actions());
}

void ScenarioList::followDocument()
{
    const QModelIndex current = m_list->model()->index(static_cast<int>(m_document.selected()), 0);
    if (m_list->currentIndex() != current)
        m_list->setCurrentIndex(current);
    m_list->doItemsLayout();
    m_baseline->setChecked(m_document.study().baseline == m_document.selected());
    m_remove->setEnabled(m_document.study().scenarios.size() > 1);
}

} // namespace fedprint
