#include "widgets/report/drawn_objects.h"

#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>

namespace fedprint
{
namespace
{

constexpr int drawingType = QTextFormat::UserObject;
constexpr int drawingSize = QTextFormat::UserProperty;
constexpr int drawingIndex = QTextFormat::UserProperty + 1;

} // namespace

void DrawnObjects::insert(QTextCursor& cursor, const QSizeF& size, Paint paint)
{
    if (m_paints.empty())
        cursor.document()->documentLayout()->registerHandler(drawingType, this);
    QTextCharFormat format;
    format.setObjectType(drawingType);
    format.setProperty(drawingSize, size);
    format.setProperty(drawingIndex, static_cast<int>(m_paints.size()));
    m_paints.push_back(std::move(paint));
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

void DrawnObjects::grow(const QTextBlock& block, double height)
{
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    QTextCharFormat format = cursor.charFormat();
    format.setProperty(drawingSize, format.property(drawingSize).toSizeF() + QSizeF(0, height));
    cursor.setCharFormat(format);
}

QSizeF DrawnObjects::intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format)
{
    return format.property(drawingSize).toSizeF();
}

void DrawnObjects::drawObject(QPainter* painter, const QRectF& box, QTextDocument* /*document*/, int /*position*/,
                              const QTextFormat& format)
{
    painter->save();
    m_paints.at(static_cast<std::size_t>(format.intProperty(drawingIndex)))(*painter, box);
    painter->restore();
}

} // namespace fedprint
