#pragma once

#include <QWidget>

namespace fedprint
{

/// Offers the guided set-up, and each example study by the question that it answers.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

Q_SIGNALS:
    void guidedSetupChosen();
    void studyChosen(const QString& path);
    void dismissed();
};

} // namespace fedprint
