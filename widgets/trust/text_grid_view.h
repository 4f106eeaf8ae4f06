#pragma once

#include <QTreeView>

namespace fedprint
{

struct TextGrid;
class TextGridModel;

/// Shows a TextGrid for reading.
class TextGridView : public QTreeView
{
    Q_OBJECT

public:
    TextGridView(const char* objectName, const QString& accessibleName);

    /// The column that takes the spare width is the first by default.
    void setGrid(TextGrid grid, int stretched = 0);

private:
    TextGridModel* m_model;
};

} // namespace fedprint
