#include "widgets/shell/scenario_list.h"

#include "models/base/user_text.h"
#include "models/document/scenario_list_model.h"
#include "models/document/study_document.h"
#include "models/study/study_file.h"
#include "widgets/editors/two_line_delegate.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

namespace fedprint
{
namespace
{

static_assert(ScenarioListModel::SummaryRole == TwoLineDelegate::DetailRole);

class ScenarioDelegate : public TwoLineDelegate
{
public:
    using TwoLineDelegate::TwoLineDelegate;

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

    Tone detailTone(const QModelIndex& index) const override
    {
        constexpr std::array tones{Tone::Muted, Tone::Warning, Tone::Warning, Tone::Error};
        return tones.at(index.data(ScenarioListModel::StandingRole).toUInt());
    }
};

} // namespace

ScenarioList::ScenarioList(StudyDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_list(new QListView)
{
    auto* model = new ScenarioListModel(document, this);
    m_list->setObjectName("scenarios");
    m_list->setAccessibleName(tr("Scenarios"));
    m_list->setModel(model);
    m_list->setItemDelegate(new ScenarioDelegate(this, 2));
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

    auto* heading = new QLabel(tr("Scenarios"));
    setHeading(heading, 1.1);
    heading->setIndent(4);
    auto* buttons = new QHBoxLayout;
    for (const auto& [action, text] : {std::pair(m_add, tr("Add")), std::pair(m_duplicate, tr("Duplicate"))}) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 2, 6);
    layout->addWidget(heading);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid())
                    m_document.select(static_cast<std::size_t>(current.row()));
            });
    connect(&document, &StudyDocument::selectionChanged, this, &ScenarioList::followDocument);
    connect(&document, &StudyDocument::changed, this, &ScenarioList::followDocument);
    followDocument();
}

void ScenarioList::createActions()
{
    m_add = addAction(tr("&Add Scenario"), QKeySequence(tr("Ctrl+Shift+N")), this,
                      [this] { m_document.add(newStudy().scenarios.front()); });
    m_duplicate = addAction(tr("&Duplicate"), QKeySequence(tr("Ctrl+D")), this,
                            [this] { m_document.duplicate(m_document.selected()); });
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
