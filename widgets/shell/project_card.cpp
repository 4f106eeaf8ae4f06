#include "widgets/shell/project_card.h"

#include "models/base/user_text.h"
#include "models/document/project.h"
#include "models/document/project_text.h"
#include "models/document/study_document.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace fedprint
{

ProjectCard::ProjectCard(StudyDocument& document, QWidget* parent)
    : QAbstractButton(parent), m_document(document), m_title(plainLabel({})), m_facts(plainLabel({}, Tone::Muted))
{
    setObjectName("project");
    setAccessibleName(tr("Project"));
    setToolTip(tr("Edit what the options share"));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setHeading(m_title);
    m_facts->setFont(smallerFont(m_facts->font()));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(11, 9, 9, 9);
    layout->setSpacing(3);
    for (QLabel* label : {m_title, m_facts}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        label->setMinimumWidth(1);
        layout->addWidget(label);
    }
    connect(this, &QAbstractButton::clicked, this, [this] { m_document.setEditsProject(true); });
    connect(&document, &StudyDocument::changed, this, &ProjectCard::followDocument);
    connect(&document, &StudyDocument::scopeChanged, this, &ProjectCard::followDocument);
    followDocument();
}

void ProjectCard::followDocument()
{
    constexpr int longestTitle = 90;
    QString title = QString::fromStdString(m_document.study().title).simplified();
    if (title.size() > longestTitle)
        title = title.left(longestTitle) + u'…';
    m_title->setText(title.isEmpty() ? tr("Untitled") : shownName(title));
    m_facts->setText(projectLines(m_document.project().shared()).join(u'\n'));
    setAccessibleDescription(m_facts->text());
    update();
}

void ProjectCard::paintEvent(QPaintEvent* /*event*/)
{
    const bool marked = m_document.editsProject();
    const QColor accent = palette().color(QPalette::Active, QPalette::Link);
    const bool focused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const QColor resting = palette().color(underMouse() ? QPalette::Dark : QPalette::Midlight);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(marked || focused ? accent : resting, focused ? 2 : 1));
    painter.setBrush(palette().color(QPalette::Active, QPalette::Base));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);
}

} // namespace fedprint
