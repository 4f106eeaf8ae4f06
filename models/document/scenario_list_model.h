#pragma once

#include <QAbstractListModel>
#include <QStringList>

namespace fedprint
{

class StudyDocument;

/// The scenarios, each with its marker, its name (editable), a line on where it stands and how it differs from the
/// project.
class ScenarioListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { SummaryRole = Qt::UserRole, StandingRole, BaselineRole, DifferencesRole };
    enum class Standing { Priced, Pending, Doubtful, Failed };

    explicit ScenarioListModel(StudyDocument& document, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Row {
        QString name;
        int colour = 0;
        bool baseline = false;
        QString summary;
        Standing standing = Standing::Pending;
        QString problem;
        QStringList differences;
    };

    Row describe(std::size_t scenario) const;
    void update();

    StudyDocument& m_document;
    std::vector<Row> m_rows;
};

} // namespace fedprint
