#include "widgets/start/start_page.h"

#include "models/study/study_file.h"
#include "widgets/editors/two_line_delegate.h"

#include "models/base/user_text.h"
#include "widgets/window/file_actions.h"
#include <QBoxLayout>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QIcon>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <algorithm>

namespace fedprint
{
namespace
{

constexpr int studyPathRole = TwoLineDelegate::DetailRole + 1;

QLabel* startHeading(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    setHeading(label, scale);
    return label;
}

QStringList existingRecentStudies()
{
    QStringList paths = recentStudies();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

} // namespace

StartPage::StartPage(QWidget* parent)
    : QWidget(parent), m_recentHeading(startHeading(tr("Your recent studies"), 1.25)),
      m_recent(createList("recentStudies", tr("Recent studies"), 1))
{
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(QSize(72, 72), devicePixelRatioF()));
    auto* guided = new QPushButton(tr("Describe Your Project"));
    setPrimary(guided);
    auto* back = new QPushButton(tr("Back to the Open Study"));
    auto* welcome = new QVBoxLayout;
    welcome->setSpacing(14);
    welcome->addWidget(icon);
    welcome->addWidget(startHeading(tr("What will your federated training emit?"), 2));
    welcome->addWidget(plainLabel(
        tr("Describe your model and sites, and see at once what a year of federated or pooled training emits and "
           "costs. Then simulate it, to learn how good and how trustworthy the model will be."),
        Tone::Muted));
    for (QPushButton* button : {guided, back}) {
        button->setMinimumHeight(2 * fontMetrics().height() + 6);
        welcome->addWidget(button);
    }
    welcome->addSpacing(6);
    welcome->addWidget(m_recentHeading);
    welcome->addWidget(m_recent, 1);
    welcome->addStretch();

    QListWidget* list = createList("examples", tr("Example studies"), 4);
    std::vector<Example> shipped = examples();
    std::ranges::stable_partition(shipped, [](const Example& example) { return example.path == openingExample; });
    for (const Example& example : shipped) {
        auto* item = new QListWidgetItem(example.title, list);
        item->setData(studyPathRole, example.path);
        item->setData(TwoLineDelegate::DetailRole, example.summary);
    }
    auto* questions = new QVBoxLayout;
    questions->setSpacing(8); // It would inherit the wide gap between the columns.
    QLabel* invitation = startHeading(tr("Or open an example"), 1.25);
    invitation->setObjectName("examplesHeading");
    invitation->setWordWrap(false);
    questions->addWidget(invitation);
    questions->addWidget(list, 1);

    auto* content = new QWidget;
    content->setMaximumSize(190 * fontMetrics().horizontalAdvance('x'), 48 * fontMetrics().height());
    auto* columns = new QHBoxLayout(content);
    columns->setContentsMargins(32, 24, 32, 24);
    columns->setSpacing(48);
    columns->addLayout(welcome, 2);
    columns->addLayout(questions, 3);
    (new QHBoxLayout(this))->addWidget(content);
    setFocusProxy(guided);

    connect(guided, &QPushButton::clicked, this, &StartPage::guidedSetupChosen);
    connect(back, &QPushButton::clicked, this, &StartPage::dismissed);
}

QListWidget* StartPage::createList(const QString& name, const QString& purpose, int mostLines)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(purpose);
    list->setItemDelegate(new TwoLineDelegate(list, mostLines));
    list->setWordWrap(true); // Lays the rows out again when the scroll bar takes some of their width.
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->setSpacing(2);
    const auto choose = [this](const QListWidgetItem* item) {
        // One click can be both a click and an activation; the first hides the page.
        if (isVisible())
            Q_EMIT studyChosen(item->data(studyPathRole).toString());
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &QListWidget::itemActivated, this, choose);
    return list;
}

void StartPage::showEvent(QShowEvent* event)
{
    m_recent->clear();
    for (const QString& path : existingRecentStudies()) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(shownName(file.completeBaseName()), m_recent);
        item->setData(studyPathRole, path);
        item->setData(TwoLineDelegate::DetailRole,
                      QStringLiteral("%1 · %2").arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat),
                                                    shownName(QDir::toNativeSeparators(file.path()))));
    }
    m_recentHeading->setVisible(m_recent->count() > 0);
    m_recent->setVisible(m_recent->count() > 0);
    QWidget::showEvent(event);
}

QString studyToResume()
{
    return existingRecentStudies().value(0, openingExample);
}

} // namespace fedprint
