#pragma once

#include <QObject>
#include <QTextObjectInterface>

#include <functional>
#include <vector>

namespace fedprint
{

/// Lets a QTextDocument hold drawings that are painted when it is, so that they stay vectors in a PDF.
class DrawnObjects : public QObject, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    /// Inserts a drawing at the cursor. Its size is that of the character's format.
    void insert(QTextCursor& cursor, const QSizeF& size, Paint paint);
    /// Makes the drawing that starts the block taller, or lower.
    static void grow(const QTextBlock& block, double height);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& box, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    std::vector<Paint> m_paints;
};

} // namespace fedprint
