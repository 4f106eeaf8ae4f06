#pragma once

#include "simulation/scenario/settings.h"
#include "widgets/editors/entry_edit.h"

class QCompleter;
class QStandardItemModel;

namespace fedprint
{

/// A searchable list of catalogue entries that also takes any text. Typing filters; Down or the arrow lists all.
/// One for a setting that can name a file also takes a dropped file.
class Picker : public EntryEdit
{
    Q_OBJECT

public:
    explicit Picker(Lookup lookup, QWidget* parent = nullptr);

Q_SIGNALS:
    /// The text to store: an entry's, or what was typed.
    void picked(const QString& text);

protected:
    void leave() override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void offer(const QString& typed);
    void pick(const QString& text);

    Lookup m_lookup;
    QStandardItemModel* m_matches;
    QCompleter* m_completer;
};

} // namespace fedprint
