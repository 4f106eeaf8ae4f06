#pragma once

#include <QWidget>

class QListWidget;

namespace fedprint
{

/// Offers the guided set-up, the user's recent studies, and each example study by the question that it answers.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

Q_SIGNALS:
    void guidedSetupChosen();
    void studyChosen(const QString& path);
    void dismissed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QListWidget* createList(const QString& name, const QString& purpose, int mostLines);

    QWidget* m_recentHeading;
    QListWidget* m_recent;
};

inline constexpr const char* openingExample = "example:sorting-plants";

/// What a start without arguments opens: the latest of the user's studies that still exists, or else openingExample.
QString studyToResume();

} // namespace fedprint
