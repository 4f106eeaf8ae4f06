#pragma once

#include <QToolBar>

#include <functional>

class QHBoxLayout;
class QLabel;
class QMainWindow;

namespace fedprint
{

/// A line under the tool bar that tells or offers something without interrupting. It takes no room while hidden.
class NoticeBar : public QToolBar
{
    Q_OBJECT

public:
    NoticeBar(QMainWindow* window, const QString& objectName);

    void addButton(const QString& text, const std::function<void()>& act);
    /// An empty text hides it.
    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitText();

    QString m_text;
    QLabel* m_label;
    QHBoxLayout* m_row;
};

} // namespace fedprint
