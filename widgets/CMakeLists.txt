file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(bellbird_widgets STATIC ${sources})
set_target_properties(bellbird_widgets PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_precompile_headers(bellbird_widgets PRIVATE ${common_headers} <QApplication> <QBoxLayout> <QComboBox> <QDialog>
    <QLabel> <QPainter> <QPushButton> <QTableView> <QToolButton> <qwt_plot.h>)
target_link_libraries(bellbird_widgets PUBLIC bellbird_core Qt6::Widgets Qt6::Svg qwt::qwt)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(bellbird_widgets looks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
target_compile_options(bellbird_widgets PRIVATE -O1)
bellbird_unify_by_directory(bellbird_widgets)
