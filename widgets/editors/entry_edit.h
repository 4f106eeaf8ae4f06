#pragma once

#include <QLineEdit>

namespace fedprint
{

/// A line edit that hands over what was typed however the user leaves it. QLineEdit alone misses a click on something
/// that takes no focus, and any departure while a list of matches is open.
class EntryEdit : public QLineEdit
{
    Q_OBJECT

public:
    explicit EntryEdit(QWidget* parent = nullptr);

Q_SIGNALS:
    /// The text was changed, and the user pressed Enter or went elsewhere.
    void finished();

protected:
    /// Called in place of finished() when the user goes elsewhere.
    virtual void leave() { Q_EMIT finished(); }

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void leaveIfChanged();
};

} // namespace fedprint
