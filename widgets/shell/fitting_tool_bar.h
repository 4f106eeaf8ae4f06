#pragma once

#include <QToolBar>

namespace fedprint
{

/// A tool bar that drops its buttons' words, from the left, until all of the buttons fit.
class FittingToolBar : public QToolBar
{
    Q_OBJECT

public:
    explicit FittingToolBar(const QString& title, QWidget* parent = nullptr);

    /// What is added after this stands at the right end.
    void addStretch();

protected:
    bool event(QEvent* event) override;

private:
    void fit();
};

} // namespace fedprint
