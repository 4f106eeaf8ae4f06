#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTimer>

// Drives a real window as a user would.
namespace fedprint
{

/// The visible child with that object name, once pending refreshes are done.
template <typename Widget = QWidget>
Widget* shownChild(const QWidget& window, const QString& name = {})
{
    QCoreApplication::processEvents();
    for (Widget* child : window.findChildren<Widget*>(name))
        if (child->isVisible())
            return child;
    qFatal("Nothing named \"%s\" is showing", qPrintable(name));
}

/// Clicks the tab of the view with that id, and its button if it is one of several pages there.
inline void showView(QWidget* window, const QString& id)
{
    const auto* tabs = window->findChild<QTabWidget*>("views");
    auto* page = tabs->findChild<QAbstractButton*>(id + "Page");
    const int tab = page ? tabs->count() - 1 : tabs->indexOf(tabs->findChild<QWidget*>(id));
    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(tab).center());
    if (page && page->isVisible())
        QTest::mouseClick(page, Qt::LeftButton);
}

inline void clickButton(const QWidget& window, const QString& text)
{
    QCoreApplication::processEvents();
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
        if (button->isVisible() && button->text().remove('&') == text)
            return QTest::mouseClick(button, Qt::LeftButton);
    qFatal("No button \"%s\" is showing", qPrintable(text));
}

/// Replaces a field's text and presses Enter, in its list of matches if that opens.
inline void typeInto(const QWidget& window, const QString& key, const QString& text)
{
    auto* field = shownChild(window, key);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QWidget* list = QApplication::activePopupWidget();
    QTest::keyClick(list ? list : field, Qt::Key_Return);
    QCoreApplication::processEvents();
}

/// Calls `answer` on the next modal dialog of that type, while the test waits inside the call that opened it.
template <typename Dialog, typename Answer>
void whenDialogOpens(Answer answer)
{
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, [timer, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            answer(*dialog);
        }
    });
    timer->start(10);
}

inline void answerFileDialog(const QString& path)
{
    whenDialogOpens<QFileDialog>([path](QFileDialog& dialog) {
        dialog.setDirectory(QFileInfo(path).path()); // Deselects any file in a folder that an earlier run left behind.
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

/// Presses a button of the next message box, and keeps what it said.
inline void answerMessage(QMessageBox::StandardButton button, QString* said = nullptr)
{
    whenDialogOpens<QMessageBox>([button, said](QMessageBox& box) {
        if (said)
            *said = box.text();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    });
}

} // namespace fedprint
