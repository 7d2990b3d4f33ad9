#pragma once

#include "app/gui/live/live_session.h"
#include "app/gui/live/microphone.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace bellbird {
class Table;
}

namespace bellbird::gui {

class Commands;
class Player;
class SongView;
class Workbench;

/// A model at work: on one song as it plays, on the microphone, or on many files.
class LivePage : public QWidget {
    Q_OBJECT
public:
    LivePage(Workbench& workbench, const Commands& commands, Player& player);

signals:
    void failed(const QString& message);

private:
    void followSession();
    void followMicrophone();
    void showModels();
    void showTab(int tab);
    void showHearing(const Hearing& hearing);
    void showAnswers(const Model& model, const SharedAnswers& answers);
    void exportAnswers();

    Workbench& workbench_;
    LiveSession& session_;
    Player& player_;
    Microphone microphone_;
    Track track_;
    std::vector<QString> classes_;
    SharedAnswers answers_;
    QLabel* title_;
    QLabel* summary_;
    QComboBox* models_;
    QPushButton* listening_;
    SongView* song_;
    Table* table_;
    QTabWidget* tabs_;
    QStackedWidget* content_;
};

} // namespace bellbird::gui
