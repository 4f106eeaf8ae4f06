#include "widgets/start/start_page.h"

#include "models/study/study_file.h"
#include "widgets/editors/two_line_delegate.h"

#include <QBoxLayout>
#include <QIcon>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace fedprint
{
namespace
{

constexpr int examplePathRole = TwoLineDelegate::DetailRole + 1;

QLabel* startHeading(const QString& text, double scale)
{
    QLabel* label = plainLabel(text);
    setHeading(label, scale);
    return label;
}

} // namespace

StartPage::StartPage(QWidget* parent) : QWidget(parent)
{
    auto* icon = new QLabel;
    icon->setPixmap(applicationIcon().pixmap(QSize(72, 72), devicePixelRatioF()));
    auto* guided = new QPushButton(tr("Set Up Your Own in Four Steps"));
    setPrimary(guided);
    auto* back = new QPushButton(tr("Back to the Open Study"));
    auto* welcome = new QVBoxLayout;
    welcome->setSpacing(14);
    welcome->addWidget(icon);
    welcome->addWidget(startHeading(tr("What will your federated training emit?"), 2));
    welcome->addWidget(plainLabel(
        tr("Fedprint trains the model for real, works out CO₂e and cost for your devices and grids, scores how far "
           "the model can be trusted, and shows which change helps most."),
        Tone::Muted));
    for (QPushButton* button : {guided, back}) {
        button->setMinimumHeight(2 * fontMetrics().height() + 6);
        welcome->addWidget(button);
    }
    welcome->addStretch();

    auto* list = new QListWidget;
    list->setObjectName("examples");
    list->setAccessibleName(tr("Example studies"));
    list->setItemDelegate(new TwoLineDelegate(list, 3));
    list->setWordWrap(true); // Lays the rows out again when the scroll bar takes some of their width.
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->setSpacing(2);
    for (const Example& example : examples()) {
        auto* item = new QListWidgetItem(example.title, list);
        item->setData(examplePathRole, example.path);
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
    const auto choose = [this](const QListWidgetItem* item) {
        // One click can be both a click and an activation; the first hides the page.
        if (isVisible())
            Q_EMIT studyChosen(item->data(examplePathRole).toString());
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &QListWidget::itemActivated, this, choose);
}

} // namespace fedprint
