<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>bellbird::JobRow</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>faltan aprox. %1</translation>
    </message>
</context>
<context>
    <name>bellbird::LearningCurves</name>
    <message>
        <source>Dictionary learning</source>
        <translation>Aprendizaje de diccionarios</translation>
    </message>
    <message>
        <source>Reconstruction error (RMSE)</source>
        <translation>Error de reconstrucción (RMSE)</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteración</translation>
    </message>
    <message>
        <source>%1, iteration %2: %3</source>
        <translation>%1, iteración %2: %3</translation>
    </message>
</context>
<context>
    <name>bellbird::MapPlot</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>bellbird::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>bellbird::ParameterEditor</name>
    <message>
        <source>On the command line: %1</source>
        <translation>En la línea de comandos: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
</context>
<context>
    <name>bellbird::PianoRoll</name>
    <message>
        <source>Piano roll</source>
        <translation>Piano roll</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>chord %1</source>
        <translation>acorde %1</translation>
    </message>
</context>
<context>
    <name>bellbird::Plot</name>
    <message>
        <source>Plus and minus zoom, the arrow keys pan, and Home shows all. Shift and the arrow keys move a cursor, and Enter clicks there.</source>
        <translation>Las teclas más y menos hacen zoom, las flechas desplazan e Inicio muestra todo. Mayús y las flechas mueven un cursor, e Intro hace clic en él.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>bellbird::SonogramPlot</name>
    <message>
        <source>Spectrogram</source>
        <translation>Espectrograma</translation>
    </message>
    <message>
        <source>Constant-Q transform</source>
        <translation>Transformada de Q constante</translation>
    </message>
    <message>
        <source>Mel spectrogram</source>
        <translation>Espectrograma mel</translation>
    </message>
    <message>
        <source>0 dBFS</source>
        <translation>0 dBFS</translation>
    </message>
    <message>
        <source>The level in decibels. A sine at full scale has 0.</source>
        <translation>El nivel en decibelios. Una sinusoide a escala completa tiene 0.</translation>
    </message>
    <message>
        <source>Level (dBFS)</source>
        <translation>Nivel (dBFS)</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Frecuencia (kHz)</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frecuencia (Hz)</translation>
    </message>
    <message>
        <source>%1, %L2 Hz: %L3 dB</source>
        <translation>%1, %L2 Hz: %L3 dB</translation>
    </message>
</context>
<context>
    <name>bellbird::SweepPlot</name>
    <message>
        <source>Accuracy over the sweep</source>
        <translation>Exactitud en el barrido</translation>
    </message>
    <message>
        <source>Per track</source>
        <translation>Por pista</translation>
    </message>
    <message>
        <source>Per window</source>
        <translation>Por ventana</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Exactitud (%)</translation>
    </message>
    <message>
        <source>Best, chosen on the test folds</source>
        <translation>Mejor punto, elegido con los pliegues de prueba</translation>
    </message>
</context>
<context>
    <name>bellbird::Table</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>Copiar como LaTeX</translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation>Copiar como Markdown</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Exportar %1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>bellbird::Text</name>
    <message>
        <source>its sample rate of %1 Hz is too low for music</source>
        <translation>su frecuencia de muestreo de %1 Hz es demasiado baja para música</translation>
    </message>
    <message>
        <source>it holds samples that are not valid numbers</source>
        <translation>contiene muestras que no son números válidos</translation>
    </message>
    <message>
        <source>the length in its header is missing or too small; all %1 s of audio are used</source>
        <translation>la duración de su cabecera falta o es demasiado pequeña; se usan los %1 s de audio completos</translation>
    </message>
    <message>
        <source>longer than the limit of %1 hours</source>
        <translation>supera el límite de %1 horas</translation>
    </message>
    <message>
        <source>cut short or damaged; no audio could be decoded</source>
        <translation>truncado o dañado; no se pudo decodificar nada de audio</translation>
    </message>
    <message>
        <source>not audio in a format that Bellbird reads</source>
        <translation>no es audio en un formato que Bellbird lea</translation>
    </message>
    <message>
        <source>cut short or damaged; the %1 s that could be read are used</source>
        <translation>truncado o dañado; se usan los %1 s que se pudieron leer</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>too short: %1 s, and at least %2 s are needed</source>
        <translation>demasiado corto: %1 s, y se necesitan al menos %2 s</translation>
    </message>
    <message>
        <source>silent from start to end</source>
        <translation>en silencio de principio a fin</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>the directory is locked by another process that is writing to it</source>
        <translation>el directorio está bloqueado por otro proceso que escribe en él</translation>
    </message>
    <message>
        <source>more notes than the limit of %L1</source>
        <translation>supera el límite de %L1 notas</translation>
    </message>
    <message>
        <source>cut short or damaged before its first note</source>
        <translation>truncado o dañado antes de la primera nota</translation>
    </message>
    <message>
        <source>it holds only percussion, which has no pitch</source>
        <translation>solo contiene percusión, que no tiene altura</translation>
    </message>
    <message>
        <source>it holds no notes</source>
        <translation>no contiene notas</translation>
    </message>
    <message>
        <source>not a Standard MIDI File</source>
        <translation>no es un archivo MIDI estándar</translation>
    </message>
    <message>
        <source>its MIDI header is cut short</source>
        <translation>su cabecera MIDI está truncada</translation>
    </message>
    <message>
        <source>MIDI format %1 is unknown; there are formats 0, 1 and 2</source>
        <translation>el formato MIDI %1 es desconocido; existen los formatos 0, 1 y 2</translation>
    </message>
    <message>
        <source>its MIDI header gives no unit of time</source>
        <translation>su cabecera MIDI no indica una unidad de tiempo</translation>
    </message>
    <message>
        <source>resampling failed: %1</source>
        <translation>falló el remuestreo: %1</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>no es JSON válido</translation>
    </message>
    <message>
        <source>not a %1 file</source>
        <translation>no es un archivo de tipo %1</translation>
    </message>
    <message>
        <source>written by a newer release of Bellbird (format version %1; this release reads up to %2)</source>
        <translation>escrito por una versión más reciente de Bellbird (formato %1; esta versión lee hasta el %2)</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>el archivo está dañado: %1</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8</source>
        <translation>el nombre no es UTF-8 válido</translation>
    </message>
    <message>
        <source>it is a directory</source>
        <translation>es un directorio</translation>
    </message>
    <message>
        <source>it is a device, FIFO or socket, not a regular file</source>
        <translation>es un dispositivo, FIFO o socket, no un archivo normal</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>no se puede abrir: %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>larger than %1 MB, the limit for this kind of file</source>
        <translation>supera los %1 MB, el límite para este tipo de archivo</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;; it takes %3</source>
        <translation>%1 no puede ser «%2»; admite %3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>a column&apos;s name</source>
        <translation>el nombre de una columna</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>a list, with commas, of %1</source>
        <translation>una lista, separada por comas, de %1</translation>
    </message>
    <message>
        <source>Column “%1”</source>
        <translation>Columna «%1»</translation>
    </message>
    <message>
        <source>there is no setting &quot;%1&quot;; the settings are %2</source>
        <translation>no existe el ajuste «%1»; los ajustes son %2</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>the list of values must end with } on the same line</source>
        <translation>la lista de valores debe terminar con } en la misma línea</translation>
    </message>
    <message>
        <source>the value %1 is declared twice; a value with spaces needs quotation marks</source>
        <translation>el valor %1 se declara dos veces; un valor con espacios necesita comillas</translation>
    </message>
    <message>
        <source>the date format &quot;%1&quot; is not supported</source>
        <translation>no se admite el formato de fecha «%1»</translation>
    </message>
    <message>
        <source>%1 is not a type of attribute; a name with spaces needs quotation marks</source>
        <translation>%1 no es un tipo de atributo; un nombre con espacios necesita comillas</translation>
    </message>
    <message>
        <source>%1 stands where @relation, @attribute or @data should; comments begin with %</source>
        <translation>aparece %1 donde debería ir @relation, @attribute o @data; los comentarios empiezan por %</translation>
    </message>
    <message>
        <source>a relational attribute inside another is not supported</source>
        <translation>no se admite un atributo relacional dentro de otro</translation>
    </message>
    <message>
        <source>two columns are named &quot;%1&quot;</source>
        <translation>dos columnas se llaman «%1»</translation>
    </message>
    <message>
        <source>no attribute is declared above @data</source>
        <translation>no se declara ningún atributo antes de @data</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; lacks its @end</source>
        <translation>al atributo «%1» le falta su @end</translation>
    </message>
    <message>
        <source>the rows must begin on the line below @data</source>
        <translation>las filas deben empezar en la línea siguiente a @data</translation>
    </message>
    <message>
        <source>the file ends before the line @data</source>
        <translation>el archivo termina antes de la línea @data</translation>
    </message>
    <message>
        <source>%1 values for %2 attributes; if %3 is a number with a decimal comma, write the file with decimal points, since a comma separates values in ARFF</source>
        <translation>%1 valores para %2 atributos; si %3 es un número con coma decimal, escriba el archivo con puntos decimales, ya que en ARFF la coma separa valores</translation>
    </message>
    <message numerus="yes">
        <source>more values than the %n attribute(s); text with spaces or commas needs quotation marks, and numbers a decimal point</source>
        <translation>
            <numerusform>más valores que atributos (%n); el texto con espacios o comas necesita comillas, y los números, punto decimal</numerusform>
            <numerusform>más valores que los %n atributos; el texto con espacios o comas necesita comillas, y los números, punto decimal</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is out of place: the indices of a sparse row rise, from 0 to %2 at most</source>
        <translation>%1 está fuera de lugar: los índices de una fila dispersa son crecientes, de 0 a %2 como máximo</translation>
    </message>
    <message>
        <source>a row&apos;s weight is a number, 0 or more, in braces</source>
        <translation>el peso de una fila es un número, 0 o mayor, entre llaves</translation>
    </message>
    <message>
        <source>the row ends before &quot;%1&quot;; write ? for a missing value</source>
        <translation>la fila termina antes de «%1»; escriba ? si falta un valor</translation>
    </message>
    <message>
        <source>%1 has a decimal comma, and &quot;%2&quot; needs a decimal point</source>
        <translation>%1 tiene coma decimal, y «%2» necesita punto decimal</translation>
    </message>
    <message>
        <source>%1 is not a number, as &quot;%2&quot; needs; a missing value is written ?</source>
        <translation>%1 no es un número, como requiere «%2»; un valor faltante se escribe ?</translation>
    </message>
    <message>
        <source>%1 is not a date in the format of &quot;%2&quot;</source>
        <translation>%1 no es una fecha en el formato de «%2»</translation>
    </message>
    <message>
        <source>%1 is not among the declared values of &quot;%2&quot;</source>
        <translation>%1 no está entre los valores declarados de «%2»</translation>
    </message>
    <message>
        <source>the row leaves out an attribute that has no values; write ? for it</source>
        <translation>la fila omite un atributo que no tiene valores; escriba ? en su lugar</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>hay unas comillas sin cerrar</translation>
    </message>
    <message>
        <source>the folder holds no audio files or MIDI files</source>
        <translation>la carpeta no contiene archivos de audio ni MIDI</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds mostly MIDI; %n audio file(s) passed over.</source>
        <translation>
            <numerusform>%1 contiene sobre todo MIDI; se omitió %n archivo de audio.</numerusform>
            <numerusform>%1 contiene sobre todo MIDI; se omitieron %n archivos de audio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds mostly audio; %n MIDI file(s) passed over.</source>
        <translation>
            <numerusform>%1 contiene sobre todo audio; se omitió %n archivo MIDI.</numerusform>
            <numerusform>%1 contiene sobre todo audio; se omitieron %n archivos MIDI.</numerusform>
        </translation>
    </message>
    <message>
        <source>left out for want of a label</source>
        <translation>se omite por falta de etiqueta</translation>
    </message>
    <message>
        <source>%L1 s long, where %L2 s is usual</source>
        <translation>dura %L1 s, cuando lo habitual son %L2 s</translation>
    </message>
    <message>
        <source>silent for %1 of its length</source>
        <translation>en silencio el %1 de su duración</translation>
    </message>
    <message>
        <source>%1 of its samples are clipped</source>
        <translation>el %1 de sus muestras están saturadas</translation>
    </message>
    <message>
        <source>identical features</source>
        <translation>características idénticas</translation>
    </message>
    <message>
        <source>identical copies</source>
        <translation>copias idénticas</translation>
    </message>
    <message>
        <source>the same recording</source>
        <translation>la misma grabación</translation>
    </message>
    <message>
        <source>the same recording, shifted by %L1 s</source>
        <translation>la misma grabación, desplazada %L1 s</translation>
    </message>
    <message>
        <source>%1, labelled %2</source>
        <translation>%1, con las etiquetas %2</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln example(s), where the largest class has %2</source>
        <translation>
            <numerusform>«%1» tiene %Ln ejemplo, y la clase más grande, %2</numerusform>
            <numerusform>«%1» tiene %Ln ejemplos, y la clase más grande, %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Format gives the class away</source>
        <translation>El formato delata la clase</translation>
    </message>
    <message>
        <source>Conflicting labels</source>
        <translation>Etiquetas en conflicto</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegible</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Corta</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>Rare class</source>
        <translation>Clase escasa</translation>
    </message>
    <message>
        <source>Repeated recording</source>
        <translation>Grabación duplicada</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>it has no rows</source>
        <translation>no tiene filas</translation>
    </message>
    <message>
        <source>%1 has no column named &quot;label&quot; or &quot;class&quot;, so &quot;%2&quot; gives the classes.</source>
        <translation>%1 no tiene ninguna columna llamada &quot;label&quot; o &quot;class&quot;, así que las clases se toman de «%2».</translation>
    </message>
    <message numerus="yes">
        <source>more cells than the %n column(s); put quotation marks around a cell that holds the separator</source>
        <translation>
            <numerusform>más celdas que columnas (%n); ponga entre comillas las celdas que contengan el separador</numerusform>
            <numerusform>más celdas que las %n columnas; ponga entre comillas las celdas que contengan el separador</numerusform>
        </translation>
    </message>
    <message>
        <source>the row has %1 of the %2 columns</source>
        <translation>la fila tiene %1 de las %2 columnas</translation>
    </message>
    <message>
        <source>%1 may have decimals or thousands; save the numbers without a separator between thousands, or with more decimals</source>
        <translation>%1 puede tener decimales o miles; guarde los números sin separador de miles o con más decimales</translation>
    </message>
    <message>
        <source>%1 is not a plain number, as the column &quot;%2&quot; needs; leave a cell empty if its value is missing</source>
        <translation>%1 no es un número simple, como requiere la columna «%2»; deje la celda vacía si falta su valor</translation>
    </message>
    <message>
        <source>the weight %1 is not a number of 0 or more</source>
        <translation>el peso %1 no es un número mayor o igual que 0</translation>
    </message>
    <message>
        <source>%1 needs audio, but &quot;%2&quot; is a MIDI file</source>
        <translation>%1 necesita audio, pero «%2» es un archivo MIDI</translation>
    </message>
    <message>
        <source>%1 needs audio, but the data is a table of features</source>
        <translation>%1 necesita audio, pero los datos son una tabla de características</translation>
    </message>
    <message>
        <source>The data is edited: %L1 excluded, %L2 relabelled.</source>
        <translation>Los datos están editados (exclusiones: %L1; reetiquetados: %L2).</translation>
    </message>
    <message numerus="yes">
        <source>The data has no track or row for %Ln edit(s).</source>
        <translation>
            <numerusform>Los datos no tienen pista ni fila para %Ln cambio.</numerusform>
            <numerusform>Los datos no tienen pista ni fila para %Ln cambios.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 of the %3 tracks of %4, but in %5 of the %6 others</source>
        <translation>%1 en %2 de las %3 pistas de %4, pero en %5 de las otras %6</translation>
    </message>
    <message>
        <source>%L1 kHz</source>
        <translation>%L1 kHz</translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s)</source>
        <translation>
            <numerusform>%n canal</numerusform>
            <numerusform>%n canales</numerusform>
        </translation>
    </message>
    <message>
        <source>tracks with the same %1</source>
        <translation>pistas con igual %1</translation>
    </message>
    <message numerus="yes">
        <source>%n slice(s) with the rest of their songs</source>
        <translation>
            <numerusform>%n fragmento con el resto de su canción</numerusform>
            <numerusform>%n fragmentos con el resto de sus canciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeated recording(s) with the originals</source>
        <translation>
            <numerusform>%n grabación duplicada con su original</numerusform>
            <numerusform>%n grabaciones duplicadas con sus originales</numerusform>
        </translation>
    </message>
    <message>
        <source>Each track is a group of its own.</source>
        <translation>Cada pista forma su propio grupo.</translation>
    </message>
    <message numerus="yes">
        <source>Kept together, in %n group(s): %1.</source>
        <translation>
            <numerusform>Se mantienen juntos, en %n grupo: %1.</numerusform>
            <numerusform>Se mantienen juntos, en %n grupos: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1=%2 names a column, but the data has no further columns</source>
        <translation>%1=%2 indica una columna, pero los datos no tienen más columnas</translation>
    </message>
    <message>
        <source>%1=%2 names no column of the data, which has: %3</source>
        <translation>%1=%2 no indica ninguna columna de los datos, que tienen: %3</translation>
    </message>
    <message>
        <source>%1 has other tracks in the same columns as %2, so its rows are added below.</source>
        <translation>%1 tiene otras pistas con las mismas columnas que %2, así que sus filas se añaden debajo.</translation>
    </message>
    <message>
        <source>the ID &quot;%1&quot; occurs more than once</source>
        <translation>el ID «%1» aparece más de una vez</translation>
    </message>
    <message>
        <source>none of its IDs, such as &quot;%1&quot;, matches just one of those of %2, such as &quot;%3&quot;</source>
        <translation>ninguno de sus ID, como «%1», coincide con uno solo de los de %2, como «%3»</translation>
    </message>
    <message>
        <source>it has no ID column to join it to %1 by, and their rows differ in number or labels</source>
        <translation>no tiene columna de ID para unirlo a %1, y sus filas difieren en número o en etiquetas</translation>
    </message>
    <message>
        <source>%1 and %2 are joined by the order of their rows, for want of IDs.</source>
        <translation>%1 y %2 se unen por el orden de sus filas, a falta de ID.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 is left out, since its ID is not unique</source>
        <translation>se omite «%1» de %2, porque su ID no es único</translation>
    </message>
    <message>
        <source>no row matches &quot;%1&quot; of %2, which is left out</source>
        <translation>ninguna fila coincide con «%1» de %2, que se omite</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot; here but &quot;%3&quot; in an earlier source, whose label stands</source>
        <translation>«%1» es «%2» aquí, pero «%3» en una fuente anterior, cuya etiqueta prevalece</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… y %1 más</translation>
    </message>
    <message>
        <source>a row begins with one number for its class, not with %1</source>
        <translation>una fila empieza con un número para su clase, no con %1</translation>
    </message>
    <message>
        <source>%1 is not of the form index:value</source>
        <translation>%1 no tiene la forma índice:valor</translation>
    </message>
    <message>
        <source>%1 is out of place: the indices of a row must rise</source>
        <translation>%1 está fuera de lugar: los índices de una fila deben ser crecientes</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>descartada</translation>
    </message>
    <message>
        <source>the labels from before an edit</source>
        <translation>las etiquetas anteriores a un cambio</translation>
    </message>
    <message>
        <source>relational</source>
        <translation>relacional</translation>
    </message>
    <message>
        <source>has no values</source>
        <translation>no tiene valores</translation>
    </message>
    <message>
        <source>is the group</source>
        <translation>es el grupo</translation>
    </message>
    <message>
        <source>names a group</source>
        <translation>indica un grupo</translation>
    </message>
    <message>
        <source>an ID, row number or fold</source>
        <translation>un ID, número de fila o pliegue</translation>
    </message>
    <message>
        <source>restates the label</source>
        <translation>repite la etiqueta</translation>
    </message>
    <message>
        <source>restates the group</source>
        <translation>repite el grupo</translation>
    </message>
    <message>
        <source>counts the rows</source>
        <translation>numera las filas</translation>
    </message>
    <message>
        <source>text that differs in nearly every row</source>
        <translation>texto distinto en casi todas las filas</translation>
    </message>
    <message>
        <source>short text, not declared nominal</source>
        <translation>texto corto, no declarado nominal</translation>
    </message>
    <message>
        <source>&quot;%1&quot; (%2)</source>
        <translation>«%1» (%2)</translation>
    </message>
    <message>
        <source>Columns of %1 that are not features: %2.</source>
        <translation>Columnas de %1 que no son características: %2.</translation>
    </message>
    <message>
        <source>a row needs an ID, then the number of one of the $CLASS_NAMES, counted from 0</source>
        <translation>una fila necesita un ID y luego el número de uno de los $CLASS_NAMES, contando desde 0</translation>
    </message>
    <message>
        <source>every row needs an ID and a class with a tab between them, or else a class alone</source>
        <translation>cada fila necesita un ID y una clase separados por un tabulador, o bien solo una clase</translation>
    </message>
    <message>
        <source>$NUM_CLASSES is not the number of $CLASS_NAMES, which cannot hold spaces</source>
        <translation>$NUM_CLASSES no es el número de $CLASS_NAMES, que no pueden contener espacios</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed as &quot;%2&quot; and again as &quot;%3&quot;; the first label stands</source>
        <translation>«%1» figura como «%2» y de nuevo como «%3»; prevalece la primera etiqueta</translation>
    </message>
    <message>
        <source>it has %1 classes without IDs, for %2 vectors</source>
        <translation>tiene %1 clases sin ID, para %2 vectores</translation>
    </message>
    <message>
        <source>none of its IDs is among those of the vectors</source>
        <translation>ninguno de sus ID está entre los de los vectores</translation>
    </message>
    <message>
        <source>$%1 must be a whole number, not &quot;%2&quot;</source>
        <translation>$%1 debe ser un número entero, no «%2»</translation>
    </message>
    <message>
        <source>a row needs an index and a name</source>
        <translation>una fila necesita un índice y un nombre</translation>
    </message>
    <message numerus="yes">
        <source>the row is too short: it needs %n value(s), then an ID</source>
        <translation>
            <numerusform>la fila es demasiado corta: necesita %n valor y luego un ID</numerusform>
            <numerusform>la fila es demasiado corta: necesita %n valores y luego un ID</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a number with a decimal point; a missing value is written ?</source>
        <translation>%1 no es un número con punto decimal; un valor faltante se escribe ?</translation>
    </message>
    <message>
        <source>this file only describes vectors; give the vector file beside it</source>
        <translation>este archivo solo describe vectores; indique el archivo de vectores que lo acompaña</translation>
    </message>
    <message>
        <source>the header ends at %1 without a $VEC_DIM above 0</source>
        <translation>la cabecera termina en %1 sin un $VEC_DIM mayor que 0</translation>
    </message>
    <message>
        <source>not used: it has %1 names, for vectors of %2 values</source>
        <translation>no se usa: tiene %1 nombres, para vectores de %2 valores</translation>
    </message>
    <message>
        <source>$XDIM and $YDIM declare %1 vectors, and the file has %2</source>
        <translation>$XDIM y $YDIM declaran %1 vectores, y el archivo tiene %2</translation>
    </message>
    <message>
        <source>listed more than once; used once</source>
        <translation>figura más de una vez; se usa una sola</translation>
    </message>
    <message>
        <source>listed as &quot;%1&quot; and again as &quot;%2&quot;; the first label stands</source>
        <translation>figura como «%1» y de nuevo como «%2»; prevalece la primera etiqueta</translation>
    </message>
    <message numerus="yes">
        <source>no single file matches %Ln row(s), such as &quot;%1&quot;</source>
        <translation>
            <numerusform>no hay un archivo único que coincida con %Ln fila: «%1»</numerusform>
            <numerusform>no hay un archivo único que coincida con %Ln filas, como «%1»</numerusform>
        </translation>
    </message>
    <message>
        <source>computed from the tracks that %1 names</source>
        <translation>calculadas a partir de las pistas que indica %1</translation>
    </message>
    <message>
        <source>not used as an annotation table: %1</source>
        <translation>no se usa como tabla de anotaciones: %1</translation>
    </message>
    <message>
        <source>columns of %1</source>
        <translation>columnas de %1</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; of %2</source>
        <translation>columna «%1» de %2</translation>
    </message>
    <message>
        <source>No column gives the classes, so they are the folders in the IDs.</source>
        <translation>Ninguna columna indica las clases, así que se toman de las carpetas de los ID.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a column, but the data has no columns</source>
        <translation>«%1» indica una columna, pero los datos no tienen columnas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no column of the data, which has: %2</source>
        <translation>«%1» no indica ninguna columna de los datos, que tienen: %2</translation>
    </message>
    <message>
        <source>it has neither features nor a column &quot;path&quot; that lists tracks. Columns are separated by commas, semicolons or tabs. %1</source>
        <translation>no tiene características ni una columna &quot;path&quot; que liste pistas. Las columnas se separan con coma, punto y coma o tabulador. %1</translation>
    </message>
    <message numerus="yes">
        <source>The test set names %Ln track(s) of the data, which training leaves out.</source>
        <translation>
            <numerusform>El conjunto de prueba indica %Ln pista de los datos, que se omite en el entrenamiento.</numerusform>
            <numerusform>El conjunto de prueba indica %Ln pistas de los datos, que se omiten en el entrenamiento.</numerusform>
        </translation>
    </message>
    <message>
        <source>no row matches &quot;%1&quot;</source>
        <translation>ninguna fila coincide con «%1»</translation>
    </message>
    <message>
        <source>it is a table of features, but the training data is tracks</source>
        <translation>es una tabla de características, pero los datos de entrenamiento son pistas</translation>
    </message>
    <message>
        <source>the training data is a table of features, so the test set must be one too</source>
        <translation>los datos de entrenamiento son una tabla de características, así que el conjunto de prueba también debe serlo</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; has text here, and numbers in %2</source>
        <translation>la columna «%1» tiene texto aquí y números en %2</translation>
    </message>
    <message numerus="yes">
        <source>it lacks %n column(s) of %1: %2</source>
        <translation>
            <numerusform>le falta %n columna de %1: %2</numerusform>
            <numerusform>le faltan %n columnas de %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its rows have more values than those of %1</source>
        <translation>sus filas tienen más valores que las de %1</translation>
    </message>
    <message>
        <source>an array of strings must have 1 column, and this one has %1; save it as CSV</source>
        <translation>un array de cadenas debe tener 1 columna, y este tiene %1; guárdelo como CSV</translation>
    </message>
    <message>
        <source>this makes %1 columns, and the limit is %2</source>
        <translation>esto da %1 columnas, y el límite es %2</translation>
    </message>
    <message>
        <source>the values would take more than %1 MB, the limit for a table</source>
        <translation>los valores ocuparían más de %1 MB, el límite para una tabla</translation>
    </message>
    <message>
        <source>%1 holds only numeric features, and &quot;%2&quot; is not one; choose ARFF or CSV</source>
        <translation>%1 solo admite características numéricas, y «%2» no lo es; elija ARFF o CSV</translation>
    </message>
    <message>
        <source>libsvm has no missing values, and row %1 lacks &quot;%2&quot;; choose another format</source>
        <translation>libsvm no admite valores faltantes, y a la fila %1 le falta «%2»; elija otro formato</translation>
    </message>
    <message>
        <source>libsvm files number their classes: %1.</source>
        <translation>Los archivos libsvm numeran sus clases: %1.</translation>
    </message>
    <message>
        <source>SOMLib cannot hold the tab or line break in &quot;%1&quot;; choose ARFF or CSV</source>
        <translation>SOMLib no admite el tabulador o salto de línea de «%1»; elija ARFF o CSV</translation>
    </message>
    <message>
        <source>%1 has no row weights, so they are not written.</source>
        <translation>%1 no admite pesos de fila, así que no se escriben.</translation>
    </message>
    <message>
        <source>the format %1 cannot be written</source>
        <translation>no se puede escribir el formato %1</translation>
    </message>
    <message>
        <source>cannot be opened</source>
        <translation>no se puede abrir</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>no se puede leer</translation>
    </message>
    <message>
        <source>the compressed file is damaged or cut short</source>
        <translation>el archivo comprimido está dañado o truncado</translation>
    </message>
    <message>
        <source>longer than %1 MB, the limit for a line</source>
        <translation>supera los %1 MB, el límite para una línea</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>no es texto UTF-8; guarde el archivo como UTF-8</translation>
    </message>
    <message>
        <source>the path is empty</source>
        <translation>la ruta está vacía</translation>
    </message>
    <message>
        <source>the list has no tracks</source>
        <translation>la lista no tiene pistas</translation>
    </message>
    <message>
        <source>the folder is not empty; the demo needs one of its own</source>
        <translation>la carpeta no está vacía; la demo necesita una propia</translation>
    </message>
    <message>
        <source>Composing the demo</source>
        <translation>Componiendo la demo</translation>
    </message>
    <message>
        <source>This music is synthetic: Bellbird composed and played it, for trying the program out. Accuracy on it says nothing about real recordings.
</source>
        <translation>Esta música es sintética: Bellbird la compuso y la interpretó para probar el programa. La exactitud obtenida con ella no dice nada sobre grabaciones reales.
</translation>
    </message>
    <message>
        <source>Majority vote</source>
        <translation>Voto mayoritario</translation>
    </message>
    <message>
        <source>Average of probabilities</source>
        <translation>Media de probabilidades</translation>
    </message>
    <message>
        <source>Maximum of probabilities</source>
        <translation>Máximo de probabilidades</translation>
    </message>
    <message>
        <source>Median of probabilities</source>
        <translation>Mediana de probabilidades</translation>
    </message>
    <message>
        <source>Simple weighted vote</source>
        <translation>Voto ponderado simple</translation>
    </message>
    <message>
        <source>Rescaled simple weighted vote</source>
        <translation>Voto ponderado simple reescalado</translation>
    </message>
    <message>
        <source>Best-worst weighted vote</source>
        <translation>Voto ponderado mejor-peor</translation>
    </message>
    <message>
        <source>Quadratic best-worst weighted vote</source>
        <translation>Voto ponderado mejor-peor cuadrático</translation>
    </message>
    <message>
        <source>Weighted majority vote</source>
        <translation>Voto mayoritario ponderado</translation>
    </message>
    <message>
        <source>The cache in %1 %2</source>
        <translation>La caché de %1 %2</translation>
    </message>
    <message>
        <source>the cache&apos;s limit runs from %1 to %2</source>
        <translation>el límite de la caché va de %1 a %2</translation>
    </message>
    <message>
        <source>cannot be cleared: %1</source>
        <translation>no se puede vaciar: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 500MB or 20GB</source>
        <translation>«%1» no es un tamaño como 500MB o 20GB</translation>
    </message>
    <message>
        <source>The dictionary of &quot;%1&quot; was learnt from a sample of %2 frames (max_frames).</source>
        <translation>El diccionario de «%1» se aprendió de una muestra de %2 tramas (max_frames).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has fewer frames than atoms, so its dictionary is smaller.</source>
        <translation>«%1» tiene menos tramas que átomos, así que su diccionario es más pequeño.</translation>
    </message>
    <message>
        <source>the class &quot;%1&quot; has no frames with sound in them</source>
        <translation>la clase «%1» no tiene tramas con sonido</translation>
    </message>
    <message>
        <source>above sparsity 1 the limit is %1 atoms in all, which is %2 for each of these classes</source>
        <translation>con dispersión mayor que 1, el límite es de %1 átomos en total, es decir, %2 para cada una de estas clases</translation>
    </message>
    <message>
        <source>Learning dictionaries</source>
        <translation>Aprendiendo diccionarios</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Miembros</translation>
    </message>
    <message>
        <source>Subspaces</source>
        <translation>Subespacios</translation>
    </message>
    <message>
        <source>Automatic takes the feature files given; from audio, the sets of audio_features; from MIDI, those made of notes. Words and metadata are used only if they are named.</source>
        <translation>«Automático» toma los archivos de características indicados; del audio, los conjuntos de audio_features; de MIDI, los basados en notas. Las palabras y los metadatos solo se usan si se indican.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>a subspace that came with the data</source>
        <translation>un subespacio incluido en los datos</translation>
    </message>
    <message>
        <source>Sets from audio</source>
        <translation>Conjuntos de audio</translation>
    </message>
    <message>
        <source>What the automatic choice of subspaces takes from audio.</source>
        <translation>Lo que la elección automática de subespacios toma del audio.</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Clasificadores</translation>
    </message>
    <message>
        <source>Each is trained on each subspace. One learner on one subspace runs alone.</source>
        <translation>Cada uno se entrena con cada subespacio. Un único clasificador con un único subespacio se ejecuta solo.</translation>
    </message>
    <message>
        <source>Pairs left out</source>
        <translation>Pares omitidos</translation>
    </message>
    <message>
        <source>Cells of the grid of subspaces by learners that are not trained, such as rp:ripper.</source>
        <translation>Celdas de la cuadrícula de subespacios por clasificadores que no se entrenan, como rp:ripper.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>SUBSPACE:LEARNER</source>
        <translation>SUBESPACIO:CLASIFICADOR</translation>
    </message>
    <message>
        <source>Fusion</source>
        <translation>Fusión</translation>
    </message>
    <message>
        <source>Late fusion trains a model for each subspace. Early fusion joins the subspaces&apos; columns, and trains each learner once on them all.</source>
        <translation>La fusión tardía entrena un modelo por subespacio. La temprana une las columnas de los subespacios y entrena cada clasificador una vez con todas.</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Tardía</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>Temprana</translation>
    </message>
    <message>
        <source>K-SVD member</source>
        <translation>Miembro K-SVD</translation>
    </message>
    <message>
        <source>The sparse-coding pipeline joins as one more member. It needs audio.</source>
        <translation>El método de codificación dispersa se suma como un miembro más. Necesita audio.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Excerpts of</source>
        <translation>Extractos de</translation>
    </message>
    <message>
        <source>A recording is described whole, or cut into excerpts of about this length, less its silent ends. Each excerpt is a training row, and their answers are pooled.</source>
        <translation>Una grabación se describe entera o se corta en extractos de más o menos esta duración, sin el silencio de los extremos. Cada extracto es una fila de entrenamiento, y sus respuestas se combinan.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Whole tracks</source>
        <translation>Pistas enteras</translation>
    </message>
    <message>
        <source>Most excerpts</source>
        <translation>Máx. de extractos</translation>
    </message>
    <message>
        <source>Of a track with more, an evenly spaced choice is taken.</source>
        <translation>Si una pista tiene más, se toma una selección equiespaciada.</translation>
    </message>
    <message>
        <source>Speed change</source>
        <translation>Cambio de velocidad</translation>
    </message>
    <message>
        <source>Above 0, each excerpt is also heard this much faster and slower, in training and in testing. That takes three times as long.</source>
        <translation>Si es mayor que 0, cada extracto se escucha también acelerado y ralentizado en esta medida, en el entrenamiento y en la prueba. Tarda el triple.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Combination</source>
        <translation>Combinación</translation>
    </message>
    <message>
        <source>Feature selection</source>
        <translation>Selección de características</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>The rule that gives the predictions. A run reports the accuracy of all nine.</source>
        <translation>La regla que da las predicciones. Una ejecución informa de la exactitud de las nueve.</translation>
    </message>
    <message>
        <source>Inner folds</source>
        <translation>Pliegues internos</translation>
    </message>
    <message>
        <source>Members are weighed and selected by cross-validation inside the training part.</source>
        <translation>Los miembros se ponderan y seleccionan por validación cruzada dentro de la parte de entrenamiento.</translation>
    </message>
    <message>
        <source>Members combined</source>
        <translation>Miembros combinados</translation>
    </message>
    <message>
        <source>All, or those in a pair that no other pair beats in both diversity and accuracy.</source>
        <translation>Todos, o los de algún par al que ningún otro supera a la vez en diversidad y exactitud.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Frente de Pareto</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Shortens training by choosing each subspace&apos;s features inside every training part: those that say most about the class, or those of them that do not repeat each other.</source>
        <translation>Acorta el entrenamiento eligiendo las características de cada subespacio dentro de cada parte de entrenamiento: las que más dicen de la clase o, de ellas, las que no son redundantes.</translation>
    </message>
    <message>
        <source>Information gain</source>
        <translation>Ganancia de información</translation>
    </message>
    <message>
        <source>Fast correlation filter</source>
        <translation>Filtro rápido por correlación</translation>
    </message>
    <message>
        <source>Most features</source>
        <translation>Máx. de características</translation>
    </message>
    <message>
        <source>The filter keeps no more than this many features of a subspace.</source>
        <translation>El filtro conserva como máximo este número de características por subespacio.</translation>
    </message>
    <message>
        <source>%1 rows of %2 features are more than the %3 million values that learners take</source>
        <translation>%1 filas de %2 características superan los %3 millones de valores que admiten los clasificadores</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Training and testing</source>
        <translation>Entrenamiento y prueba</translation>
    </message>
    <message>
        <source>A training part is one group, too few to weigh the members by: all count alike.</source>
        <translation>Una parte de entrenamiento tiene un solo grupo, insuficiente para ponderar los miembros: todos cuentan igual.</translation>
    </message>
    <message>
        <source>this model learnt from feature files, words or metadata, and cannot go by sound alone</source>
        <translation>este modelo aprendió de archivos de características, palabras o metadatos, y no puede guiarse solo por el sonido</translation>
    </message>
    <message>
        <source>an experiment has no field &quot;%1&quot;</source>
        <translation>un experimento no tiene el campo «%1»</translation>
    </message>
    <message>
        <source>the method &quot;%1&quot; is not one of: %2</source>
        <translation>el método «%1» no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a preset (%2) nor a file</source>
        <translation>«%1» no es un preajuste (%2) ni un archivo</translation>
    </message>
    <message>
        <source>the seed must be a whole number, 0 or more</source>
        <translation>la semilla debe ser un número entero, 0 o mayor</translation>
    </message>
    <message>
        <source>the file changed during the run</source>
        <translation>el archivo cambió durante la ejecución</translation>
    </message>
    <message>
        <source>no track gives the chosen features</source>
        <translation>ninguna pista da las características elegidas</translation>
    </message>
    <message numerus="yes">
        <source>The &quot;%1&quot; features are less reliable for the %n track(s) shorter than %2 s.</source>
        <translation>
            <numerusform>Las características «%1» son menos fiables para %n pista de menos de %2 s.</numerusform>
            <numerusform>Las características «%1» son menos fiables para las %n pistas de menos de %2 s.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extracting features</source>
        <translation>Extrayendo características</translation>
    </message>
    <message>
        <source>this data offers %1</source>
        <translation>estos datos ofrecen %1</translation>
    </message>
    <message>
        <source>the features &quot;%1&quot; need audio; %2</source>
        <translation>las características «%1» necesitan audio; %2</translation>
    </message>
    <message>
        <source>the features &quot;%1&quot; need audio or MIDI files; %2</source>
        <translation>las características «%1» necesitan audio o archivos MIDI; %2</translation>
    </message>
    <message>
        <source>The words of each track&apos;s text.</source>
        <translation>Las palabras del texto de cada pista.</translation>
    </message>
    <message>
        <source>Columns that came with the data.</source>
        <translation>Columnas incluidas en los datos.</translation>
    </message>
    <message>
        <source>From the data</source>
        <translation>De los datos</translation>
    </message>
    <message>
        <source>there are no features named &quot;%1&quot;; %2</source>
        <translation>no hay características llamadas «%1»; %2</translation>
    </message>
    <message>
        <source>the features &quot;%1&quot; cannot be computed from a track</source>
        <translation>las características «%1» no se pueden calcular a partir de una pista</translation>
    </message>
    <message>
        <source>the features &quot;%1&quot; are learnt inside each training part; as a file they would carry test tracks into training</source>
        <translation>las características «%1» se aprenden dentro de cada parte de entrenamiento; como archivo, filtrarían pistas de prueba al entrenamiento</translation>
    </message>
    <message>
        <source>%1 has no place for the column &quot;%2&quot;, so a run on these files alone will not keep its groups together.</source>
        <translation>%1 no tiene lugar para la columna «%2», así que una ejecución solo con estos archivos no mantendrá juntos sus grupos.</translation>
    </message>
    <message>
        <source>Writing the files</source>
        <translation>Escribiendo los archivos</translation>
    </message>
    <message>
        <source>Computing frames</source>
        <translation>Calculando tramas</translation>
    </message>
    <message>
        <source>an ensemble needs at least one pair of a subspace and a learner</source>
        <translation>un ensamble necesita al menos un par de subespacio y clasificador</translation>
    </message>
    <message>
        <source>without names &quot;%1&quot;, which is no SUBSPACE:LEARNER of %2 by %3</source>
        <translation>without indica «%1», que no es un SUBESPACIO:CLASIFICADOR de %2 por %3</translation>
    </message>
    <message>
        <source>%1 on the fused subspaces</source>
        <translation>%1 con los subespacios fusionados</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>the model needs the column &quot;%1&quot; in &quot;%2&quot;</source>
        <translation>el modelo necesita la columna «%1» en «%2»</translation>
    </message>
    <message>
        <source>the model&apos;s &quot;%1&quot; is not what this release computes</source>
        <translation>«%1» en el modelo no es lo que calcula esta versión</translation>
    </message>
    <message>
        <source>the model needs numbers in the column &quot;%1&quot; of &quot;%2&quot;</source>
        <translation>el modelo necesita números en la columna «%1» de «%2»</translation>
    </message>
    <message>
        <source>The model also reads words, and these tracks have none.</source>
        <translation>El modelo también lee palabras, y estas pistas no tienen.</translation>
    </message>
    <message>
        <source>the model needs the subspace &quot;%1&quot;: give a feature file of that name, or a list, with columns such as &quot;%2&quot;</source>
        <translation>el modelo necesita el subespacio «%1»: indique un archivo de características con ese nombre, o una lista, con columnas como «%2»</translation>
    </message>
    <message>
        <source>the subspace &quot;%1&quot; is missing</source>
        <translation>falta el subespacio «%1»</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Tramas</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>Diccionarios</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformada</translation>
    </message>
    <message>
        <source>The spectrogram has 513 bins up to 11 kHz. The constant-Q transform has 96, a quarter tone apart, from 67 to 1047 Hz.</source>
        <translation>El espectrograma tiene 513 bandas hasta 11 kHz. La transformada de Q constante tiene 96, separadas un cuarto de tono, de 67 a 1047 Hz.</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Espectrograma</translation>
    </message>
    <message>
        <source>Constant-Q</source>
        <translation>Q constante</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>Each frame is scaled to unit length, which ignores loudness, or compressed to decibels, which brings out weak partials.</source>
        <translation>Cada trama se escala a norma unitaria, lo que ignora la sonoridad, o se comprime a decibelios, lo que realza los parciales débiles.</translation>
    </message>
    <message>
        <source>Unit length</source>
        <translation>Norma unitaria</translation>
    </message>
    <message>
        <source>Log-compressed</source>
        <translation>Compresión logarítmica</translation>
    </message>
    <message>
        <source>Atoms per class</source>
        <translation>Átomos por clase</translation>
    </message>
    <message>
        <source>The size of each class&apos;s dictionary. A class with fewer frames gets one atom a frame.</source>
        <translation>El tamaño del diccionario de cada clase. Una clase con menos tramas recibe un átomo por trama.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>The most atoms that code one frame, in learning and in encoding.</source>
        <translation>El máximo de átomos que codifican una trama, al aprender y al codificar.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iteraciones</translation>
    </message>
    <message>
        <source>Rounds of coding the frames and updating the atoms. With 0 the first atoms stay.</source>
        <translation>Rondas de codificar las tramas y actualizar los átomos. Con 0 se conservan los átomos iniciales.</translation>
    </message>
    <message>
        <source>Atom update</source>
        <translation>Actualización de átomos</translation>
    </message>
    <message>
        <source>The exact update takes the residual&apos;s leading singular vector. The approximate one takes one step toward it, and is faster.</source>
        <translation>La actualización exacta toma el primer vector singular del residuo. La aproximada da un paso hacia él y es más rápida.</translation>
    </message>
    <message>
        <source>Approximate</source>
        <translation>Aproximada</translation>
    </message>
    <message>
        <source>Exact (SVD)</source>
        <translation>Exacta (SVD)</translation>
    </message>
    <message>
        <source>First atoms</source>
        <translation>Átomos iniciales</translation>
    </message>
    <message>
        <source>Learning starts from randomly drawn training frames, or from Gaussian noise.</source>
        <translation>El aprendizaje parte de tramas de entrenamiento elegidas al azar o de ruido gaussiano.</translation>
    </message>
    <message>
        <source>Training frames</source>
        <translation>Tramas de entrenamiento</translation>
    </message>
    <message>
        <source>Random vectors</source>
        <translation>Vectores aleatorios</translation>
    </message>
    <message>
        <source>Most frames per class</source>
        <translation>Máx. de tramas por clase</translation>
    </message>
    <message>
        <source>A class with more frames learns from an evenly spaced sample, to bound time and memory.</source>
        <translation>Una clase con más tramas aprende de una muestra equiespaciada, para acotar el tiempo y la memoria.</translation>
    </message>
    <message>
        <source>Texture window</source>
        <translation>Ventana de textura</translation>
    </message>
    <message>
        <source>Codes are summed over windows of this length, and the windows vote for the track&apos;s label.</source>
        <translation>Los códigos se suman en ventanas de esta duración, y las ventanas votan la etiqueta de la pista.</translation>
    </message>
    <message>
        <source>SVM cost C</source>
        <translation>Costo C de la SVM</translation>
    </message>
    <message>
        <source>The penalty on training errors: fixed, or chosen from 0.003 to 3 by cross-validation inside the training part.</source>
        <translation>La penalización de los errores de entrenamiento: fija, o elegida entre 0.003 y 3 por validación cruzada dentro de la parte de entrenamiento.</translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation>Por validación cruzada</translation>
    </message>
    <message>
        <source>Exact up to</source>
        <translation>Exacta hasta</translation>
    </message>
    <message>
        <source>The exact SVM&apos;s memory grows with the square of a class&apos;s windows. With more, or where all classes together would take over 1 GB, a linear form learns from all of them.</source>
        <translation>La memoria de la SVM exacta crece con el cuadrado de las ventanas de una clase. Si hay más, o si todas las clases juntas ocuparían más de 1 GB, una variante lineal aprende de todas ellas.</translation>
    </message>
    <message>
        <source>windows per class</source>
        <translation>ventanas por clase</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Encoding tracks</source>
        <translation>Codificando pistas</translation>
    </message>
    <message>
        <source>with %1 classes the limit is %2 atoms for each, since every pair of classes has a machine over all atoms</source>
        <translation>con %1 clases, el límite es de %2 átomos por clase, porque cada par de clases tiene una máquina sobre todos los átomos</translation>
    </message>
    <message>
        <source>Training the SVM</source>
        <translation>Entrenando la SVM</translation>
    </message>
    <message>
        <source>There are too many windows for the exact SVM (see max_windows), so its linear form learnt from all of them.</source>
        <translation>Hay demasiadas ventanas para la SVM exacta (vea max_windows), así que su variante lineal aprendió de todas ellas.</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Leyendo los datos</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Clasificando</translation>
    </message>
    <message>
        <source>this is a feature file, and the model classifies tracks</source>
        <translation>es un archivo de características, y el modelo clasifica pistas</translation>
    </message>
    <message>
        <source>%1 has no value in the fold column &quot;%2&quot;</source>
        <translation>%1 no tiene valor en la columna de pliegues «%2»</translation>
    </message>
    <message>
        <source>the column &quot;%1&quot; must name from 2 to %2 folds</source>
        <translation>la columna «%1» debe indicar de 2 a %2 pliegues</translation>
    </message>
    <message>
        <source>protocol=%1 cannot be used with a supplied test set</source>
        <translation>protocol=%1 no se puede usar con un conjunto de prueba aparte</translation>
    </message>
    <message>
        <source>%1, %2 repeats</source>
        <translation>%1, %2 repeticiones</translation>
    </message>
    <message>
        <source>The dataset&apos;s own split (%1) gives no folds of labelled tracks, so the folds are random.</source>
        <translation>La partición propia del conjunto de datos (%1) no da pliegues de pistas etiquetadas, así que los pliegues son aleatorios.</translation>
    </message>
    <message numerus="yes">
        <source>The dataset&apos;s own protocol leaves out %Ln track(s).</source>
        <translation>
            <numerusform>El protocolo propio del conjunto de datos omite %Ln pista.</numerusform>
            <numerusform>El protocolo propio del conjunto de datos omite %Ln pistas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Supplied test set</source>
        <translation>Conjunto de prueba aparte</translation>
    </message>
    <message>
        <source>%1/%2 split</source>
        <translation>Partición %1/%2</translation>
    </message>
    <message>
        <source>The dataset&apos;s own split</source>
        <translation>Partición propia del conjunto de datos</translation>
    </message>
    <message>
        <source>Full data, %1 folds (optimistic)</source>
        <translation>Datos completos, %1 pliegues (optimista)</translation>
    </message>
    <message>
        <source>%1-fold cross-validation</source>
        <translation>Validación cruzada de %1 pliegues</translation>
    </message>
    <message>
        <source>There are only %1 groups, so there are as many folds.</source>
        <translation>Solo hay %1 grupos, así que hay otros tantos pliegues.</translation>
    </message>
    <message>
        <source>there are too few tracks to both train and test. %1</source>
        <translation>hay muy pocas pistas para entrenar y probar. %1</translation>
    </message>
    <message>
        <source>every training track is also a test track, so nothing is left to train on</source>
        <translation>todas las pistas de entrenamiento son también de prueba, así que no queda nada para entrenar</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is tested where training has none of it, and counts as wrong there.</source>
        <translation>«%1» se prueba donde el entrenamiento no tiene ejemplos suyos, y ahí cuenta como error.</translation>
    </message>
    <message>
        <source>left out of training: the same song as the test track %1</source>
        <translation>se omite del entrenamiento: es la misma canción que la pista de prueba %1</translation>
    </message>
    <message numerus="yes">
        <source>For %n test track(s) the %1 is also in training.</source>
        <translation>
            <numerusform>Para %n pista de prueba, el valor de %1 está también en el entrenamiento.</numerusform>
            <numerusform>Para %n pistas de prueba, el valor de %1 está también en el entrenamiento.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With group=none, training holds the same recording as %n test track(s).</source>
        <translation>
            <numerusform>Con group=none, el entrenamiento contiene la misma grabación que %n pista de prueba.</numerusform>
            <numerusform>Con group=none, el entrenamiento contiene la misma grabación que %n pistas de prueba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>How tracks are held out when no test set is supplied.</source>
        <translation>Cómo se reservan pistas cuando no hay un conjunto de prueba aparte.</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Validación cruzada</translation>
    </message>
    <message>
        <source>Percentage split</source>
        <translation>Partición porcentual</translation>
    </message>
    <message>
        <source>Full data (optimistic)</source>
        <translation>Datos completos (optimista)</translation>
    </message>
    <message>
        <source>Full data is the original paper&apos;s protocol: its dictionaries see the test tracks, so its figures are optimistic.</source>
        <translation>«Datos completos» es el protocolo del artículo original: sus diccionarios ven las pistas de prueba, así que sus cifras son optimistas.</translation>
    </message>
    <message>
        <source>The number of stratified folds, or the column that names each track&apos;s fold. Automatic: the dataset&apos;s own folds or split if it has any, and otherwise 10.</source>
        <translation>El número de pliegues estratificados, o la columna que indica el pliegue de cada pista. Automático: los pliegues o la partición propios del conjunto de datos, si los tiene, y si no, 10.</translation>
    </message>
    <message>
        <source>What never lies on both sides of a split. Automatic: duplicates of a recording, its slices and takes, and an artist&apos;s tracks if a column, tag or directory names the artist. A column replaces the artist. None is the papers&apos; protocol: each track on its own.</source>
        <translation>Lo que nunca queda a ambos lados de una partición. Automático: los duplicados de una grabación, sus fragmentos y tomas, y las pistas de un artista si una columna, un tag o un directorio indica el artista. Una columna sustituye al artista. «Ninguno» es el protocolo de los artículos: cada pista por separado.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>Training share</source>
        <translation>Parte de entrenamiento</translation>
    </message>
    <message>
        <source>The part of each class that trains; the rest tests.</source>
        <translation>La parte de cada clase que se usa para entrenar; el resto es de prueba.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>How often the whole evaluation runs, each time with other random choices.</source>
        <translation>Cuántas veces se ejecuta toda la evaluación, cada vez con otras decisiones aleatorias.</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Mantener juntos</translation>
    </message>
    <message>
        <source>learning needs at least two classes, and the data has no class column. Its last column, &quot;%1&quot;, is continuous, and regression is not supported.</source>
        <translation>el aprendizaje necesita al menos dos clases, y los datos no tienen columna de clase. Su última columna, «%1», es continua, y no se admite la regresión.</translation>
    </message>
    <message>
        <source>learning needs at least two classes, and the data has %1. Give a folder with a subfolder for each class, or a list with a label column.</source>
        <translation>para aprender se necesitan al menos dos clases, y los datos tienen %1. Indique una carpeta con una subcarpeta por clase o una lista con una columna de etiquetas.</translation>
    </message>
    <message>
        <source>the target (%1) is continuous, with %2 distinct numbers, and regression is not supported. Select a column of classes, or replace the numbers by class names.</source>
        <translation>la variable objetivo (%1) es continua, con %2 números distintos, y no se admite la regresión. Seleccione una columna de clases o reemplace los números por nombres de clase.</translation>
    </message>
    <message>
        <source>the data has %1 classes, and the limit is %2</source>
        <translation>los datos tienen %1 clases, y el límite es %2</translation>
    </message>
    <message>
        <source>K-SVD sparse coding</source>
        <translation>Codificación dispersa K-SVD</translation>
    </message>
    <message>
        <source>A dictionary of spectra for each class, histograms of their use, and an SVM with the histogram-intersection kernel (Cabrera and Pieronczyk 2013).</source>
        <translation>Un diccionario de espectros por clase, histogramas de su uso y una SVM con kernel de intersección de histogramas (Cabrera y Pieronczyk 2013).</translation>
    </message>
    <message>
        <source>Cartesian ensemble</source>
        <translation>Ensamble cartesiano</translation>
    </message>
    <message>
        <source>Each of several learners on each of several feature subspaces, combined by a weighted vote (Lidy et al. 2010).</source>
        <translation>Varios clasificadores, cada uno con varios subespacios de características, combinados por voto ponderado (Lidy et al. 2010).</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>Máxima exactitud</translation>
    </message>
    <message>
        <source>Kernel ridge regression on timbre, rhythm and pitch, with calibrated probabilities.</source>
        <translation>Regresión ridge con kernel sobre timbre, ritmo y altura, con probabilidades calibradas.</translation>
    </message>
    <message>
        <source>Fast and accurate</source>
        <translation>Rápido y exacto</translation>
    </message>
    <message>
        <source>Kernel ridge regression on fewer features, without speed augmentation.</source>
        <translation>Regresión ridge con kernel sobre menos características, sin aumento de datos por cambio de velocidad.</translation>
    </message>
    <message numerus="yes">
        <source>Found %L1 of the run&apos;s %Ln track(s).</source>
        <translation>
            <numerusform>Encontradas: %L1 de %Ln pista de la ejecución.</numerusform>
            <numerusform>Encontradas: %L1 de las %Ln pistas de la ejecución.</numerusform>
        </translation>
    </message>
    <message>
        <source>holds none of the run&apos;s tracks</source>
        <translation>no contiene ninguna pista de la ejecución</translation>
    </message>
    <message numerus="yes">
        <source>Sources or artists overlap between training and test for %n test track(s).</source>
        <translation>
            <numerusform>Las fuentes o los artistas se solapan entre entrenamiento y prueba en %n pista de prueba.</numerusform>
            <numerusform>Las fuentes o los artistas se solapan entre entrenamiento y prueba en %n pistas de prueba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sources or artists may overlap between training and test: group is none.</source>
        <translation>Las fuentes o los artistas pueden solaparse entre entrenamiento y prueba: group es none.</translation>
    </message>
    <message>
        <source>This run does not record whether sources or artists overlap between training and test.</source>
        <translation>Esta ejecución no registra si las fuentes o los artistas se solapan entre entrenamiento y prueba.</translation>
    </message>
    <message>
        <source>Sources or artists may overlap between training and test: the data names none.</source>
        <translation>Las fuentes o los artistas pueden solaparse entre entrenamiento y prueba: los datos no indican ninguno.</translation>
    </message>
    <message>
        <source>The groups are not artists, so any artists may overlap between training and test.</source>
        <translation>Los grupos no son artistas, así que los artistas, si los hay, pueden solaparse entre entrenamiento y prueba.</translation>
    </message>
    <message>
        <source>Optimistic: the dictionaries have seen the test tracks, and the window figure comes from windows shuffled across folds. It is no estimate for unseen music.</source>
        <translation>Optimista: los diccionarios han visto las pistas de prueba, y la cifra por ventana procede de ventanas mezcladas entre pliegues. No es una estimación para música nueva.</translation>
    </message>
    <message>
        <source>Synthetic demo music: these figures say nothing about real recordings.</source>
        <translation>Música sintética de demostración: estas cifras no dicen nada sobre grabaciones reales.</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>no se puede eliminar: %1</translation>
    </message>
    <message>
        <source>Fold %1 of %2</source>
        <translation>Pliegue %1 de %2</translation>
    </message>
    <message>
        <source>no usable audio in %1</source>
        <translation>no hay audio utilizable en %1</translation>
    </message>
    <message>
        <source>no usable row in %1</source>
        <translation>no hay filas utilizables en %1</translation>
    </message>
    <message>
        <source>Reading the tracks</source>
        <translation>Leyendo las pistas</translation>
    </message>
    <message>
        <source>the row &quot;%1&quot; has no label</source>
        <translation>la fila «%1» no tiene etiqueta</translation>
    </message>
    <message>
        <source>it has no label</source>
        <translation>no tiene etiqueta</translation>
    </message>
    <message>
        <source>there is no training row with a weight above 0</source>
        <translation>no hay ninguna fila de entrenamiento con peso mayor que 0</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Symbolic descriptors</source>
        <translation>Descriptores simbólicos</translation>
    </message>
    <message>
        <source>Counts and statistics of pitches, intervals, durations and silences.</source>
        <translation>Recuentos y estadísticos de alturas, intervalos, duraciones y silencios.</translation>
    </message>
    <message>
        <source>Chord frequencies</source>
        <translation>Frecuencias de acordes</translation>
    </message>
    <message>
        <source>The share of each kind of chord, whatever its root.</source>
        <translation>La proporción de cada tipo de acorde, sea cual sea su fundamental.</translation>
    </message>
    <message>
        <source>Interval n-grams</source>
        <translation>N-gramas de intervalos</translation>
    </message>
    <message>
        <source>How often each short sequence of intervals occurs in the top line.</source>
        <translation>Con qué frecuencia aparece cada secuencia corta de intervalos en la voz superior.</translation>
    </message>
    <message>
        <source>Chord n-grams</source>
        <translation>N-gramas de acordes</translation>
    </message>
    <message>
        <source>How often each short progression of chords occurs, whatever the key.</source>
        <translation>Con qué frecuencia aparece cada progresión corta de acordes, sea cual sea la tonalidad.</translation>
    </message>
    <message>
        <source>Learnt from the training part</source>
        <translation>Aprendidas de la parte de entrenamiento</translation>
    </message>
    <message>
        <source>Sparse codes of patches</source>
        <translation>Códigos dispersos de parches</translation>
    </message>
    <message>
        <source>How much whitened patches of the mel spectrum use each atom of a K-SVD dictionary.</source>
        <translation>Cuánto usan los parches blanqueados del espectro mel cada átomo de un diccionario K-SVD.</translation>
    </message>
    <message>
        <source>Rhythm Pattern</source>
        <translation>Patrón rítmico</translation>
    </message>
    <message>
        <source>How strongly the loudness of each of 24 Bark bands pulses at 60 rates, up to 10 Hz.</source>
        <translation>Con qué fuerza pulsa la sonoridad de cada una de 24 bandas Bark a 60 frecuencias, hasta 10 Hz.</translation>
    </message>
    <message>
        <source>Rhythm Histogram</source>
        <translation>Histograma rítmico</translation>
    </message>
    <message>
        <source>How strongly all the bands together pulse at each of the 60 rates.</source>
        <translation>Con qué fuerza pulsan todas las bandas juntas a cada una de las 60 frecuencias.</translation>
    </message>
    <message>
        <source>Statistical Spectrum Descriptor</source>
        <translation>Descriptor estadístico del espectro</translation>
    </message>
    <message>
        <source>Seven statistics of the loudness of each Bark band: a measure of timbre.</source>
        <translation>Siete estadísticos de la sonoridad de cada banda Bark: una medida del timbre.</translation>
    </message>
    <message>
        <source>Modulation Variance Descriptor</source>
        <translation>Descriptor de varianza de modulación</translation>
    </message>
    <message>
        <source>Seven statistics, across the bands, of the pulse at each rate.</source>
        <translation>Siete estadísticos, entre bandas, del pulso a cada frecuencia.</translation>
    </message>
    <message>
        <source>Temporal Rhythm Histogram</source>
        <translation>Histograma rítmico temporal</translation>
    </message>
    <message>
        <source>Seven statistics of how the Rhythm Histogram changes in the course of a track.</source>
        <translation>Siete estadísticos de cómo cambia el histograma rítmico a lo largo de una pista.</translation>
    </message>
    <message>
        <source>Temporal Statistical Spectrum Descriptor</source>
        <translation>Descriptor estadístico temporal del espectro</translation>
    </message>
    <message>
        <source>Seven statistics of how the spectrum descriptor changes in the course of a track.</source>
        <translation>Siete estadísticos de cómo cambia el descriptor del espectro a lo largo de una pista.</translation>
    </message>
    <message>
        <source>Rhythm and spectrum</source>
        <translation>Ritmo y espectro</translation>
    </message>
    <message>
        <source>Rhythm and spectrum of each third of a track</source>
        <translation>Ritmo y espectro de cada tercio de una pista</translation>
    </message>
    <message>
        <source>%1, first third</source>
        <translation>%1, primer tercio</translation>
    </message>
    <message>
        <source>%1, middle third</source>
        <translation>%1, tercio central</translation>
    </message>
    <message>
        <source>%1, last third</source>
        <translation>%1, último tercio</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianza</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>Asimetría</translation>
    </message>
    <message>
        <source>Kurtosis</source>
        <translation>Curtosis</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Envelopes</source>
        <translation>Envolventes</translation>
    </message>
    <message>
        <source>Scattering</source>
        <translation>Scattering</translation>
    </message>
    <message>
        <source>How deeply each band&apos;s envelope is modulated, at rates from 0.5 to 128 Hz.</source>
        <translation>Con qué profundidad se modula la envolvente de cada banda, a frecuencias de 0.5 a 128 Hz.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>Timbre</source>
        <translation>Timbre</translation>
    </message>
    <message>
        <source>Cepstral coefficients, their changes, and spectral contrast.</source>
        <translation>Coeficientes cepstrales, sus variaciones y contraste espectral.</translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation>Dinámica</translation>
    </message>
    <message>
        <source>Quantiles of each band&apos;s level and of its changes.</source>
        <translation>Cuantiles del nivel de cada banda y de sus variaciones.</translation>
    </message>
    <message>
        <source>Band coupling</source>
        <translation>Acoplamiento de bandas</translation>
    </message>
    <message>
        <source>Which bands rise and fall together.</source>
        <translation>Qué bandas suben y bajan juntas.</translation>
    </message>
    <message>
        <source>Ripples</source>
        <translation>Ondulaciones</translation>
    </message>
    <message>
        <source>Modulation in time and across frequency together, rising and falling.</source>
        <translation>Modulación conjunta en tiempo y frecuencia, ascendente y descendente.</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>How well each band&apos;s onsets recur, at lags up to 8 s.</source>
        <translation>Con qué regularidad se repiten los ataques de cada banda, con retardos de hasta 8 s.</translation>
    </message>
    <message>
        <source>Groove</source>
        <translation>Groove</translation>
    </message>
    <message>
        <source>How low and high onsets follow each other within two beats.</source>
        <translation>Cómo se suceden los ataques graves y agudos dentro de dos pulsos.</translation>
    </message>
    <message>
        <source>Metre</source>
        <translation>Compás</translation>
    </message>
    <message>
        <source>The pattern of the onsets, whatever the tempo.</source>
        <translation>El patrón de los ataques, sea cual sea el tempo.</translation>
    </message>
    <message>
        <source>Fluctuation</source>
        <translation>Fluctuación</translation>
    </message>
    <message>
        <source>A rhythm pattern of twelve bands that ignores the recording&apos;s level.</source>
        <translation>Un patrón rítmico de doce bandas que ignora el nivel de la grabación.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Harmony</source>
        <translation>Armonía</translation>
    </message>
    <message>
        <source>The kinds of chord and scale, and how fast they change, whatever the key.</source>
        <translation>Los tipos de acorde y escala, y con qué rapidez cambian, sea cual sea la tonalidad.</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalos</translation>
    </message>
    <message>
        <source>How far apart the spectrum&apos;s peaks lie, together and in succession.</source>
        <translation>A qué distancia están los picos del espectro, simultáneos y sucesivos.</translation>
    </message>
    <message>
        <source>Pitch contours</source>
        <translation>Contornos de altura</translation>
    </message>
    <message>
        <source>How long pitches last, and how they glide.</source>
        <translation>Cuánto duran las alturas y cómo se deslizan.</translation>
    </message>
    <message>
        <source>Pitch grain</source>
        <translation>Grano de altura</translation>
    </message>
    <message>
        <source>Ripples on a scale of pitch: steady partials, vibrato and strokes.</source>
        <translation>Ondulaciones en una escala de alturas: parciales estables, vibrato y golpes.</translation>
    </message>
    <message>
        <source>a MIDI file has no sound, which the chosen features need</source>
        <translation>un archivo MIDI no tiene sonido, y las características elegidas lo necesitan</translation>
    </message>
    <message>
        <source>its samples lie so far beyond full scale that its features overflow</source>
        <translation>sus muestras exceden tanto la escala completa que sus características se desbordan</translation>
    </message>
    <message>
        <source>C4.5</source>
        <translation>C4.5</translation>
    </message>
    <message>
        <source>Pruning</source>
        <translation>Poda</translation>
    </message>
    <message>
        <source>A subtree that is not expected to make fewer errors is replaced by a leaf. With raising, its largest branch may take its place instead.</source>
        <translation>Un subárbol del que no se esperan menos errores se sustituye por una hoja. Con elevación, su rama más grande puede ocupar su lugar.</translation>
    </message>
    <message>
        <source>With subtree raising</source>
        <translation>Con elevación de subárboles</translation>
    </message>
    <message>
        <source>Without raising</source>
        <translation>Sin elevación</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>The chance that a leaf&apos;s true error is above its estimate. A lower value prunes more.</source>
        <translation>La probabilidad de que el error real de una hoja supere su estimación. Un valor menor poda más.</translation>
    </message>
    <message>
        <source>There are too many rows for exact kernel ridge regression (see max_rows), so a form of rank %1 learnt from all of them.</source>
        <translation>Hay demasiadas filas para la regresión ridge con kernel exacta (vea max_rows), así que una variante de rango %1 aprendió de todas ellas.</translation>
    </message>
    <message>
        <source>Kernel ridge</source>
        <translation>Ridge con kernel</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Regularización</translation>
    </message>
    <message>
        <source>A greater one gives a smoother fit. It can be chosen by leaving out each group of the training part in turn.</source>
        <translation>Un valor mayor da un ajuste más suave. Puede elegirse dejando fuera por turno cada grupo de la parte de entrenamiento.</translation>
    </message>
    <message>
        <source>Sharpness γ</source>
        <translation>Agudeza γ</translation>
    </message>
    <message>
        <source>A subspace&apos;s kernel is exp(−γ d), where d is the squared distance over its mean in the training part.</source>
        <translation>El kernel de un subespacio es exp(−γ d), donde d es la distancia al cuadrado dividida por su media en la parte de entrenamiento.</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Componentes</translation>
    </message>
    <message>
        <source>The most principal components of a subspace. The model takes a byte for each of them and each training row.</source>
        <translation>El máximo de componentes principales de un subespacio. El modelo ocupa un byte por componente y fila de entrenamiento.</translation>
    </message>
    <message>
        <source>The exact fit&apos;s memory grows with the square of the rows: 800 MB for 10,000. With more rows, a low-rank form learns from all of them, through half this many landmarks.</source>
        <translation>La memoria del ajuste exacto crece con el cuadrado de las filas: 800 MB para 10 000. Con más filas, una variante de bajo rango aprende de todas ellas, con la mitad de este número de puntos de referencia.</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>there is no learner &quot;%1&quot;; the learners are %2</source>
        <translation>no existe el clasificador «%1»; los clasificadores son %2</translation>
    </message>
    <message>
        <source>Naive Bayes</source>
        <translation>Naive Bayes</translation>
    </message>
    <message>
        <source>Numeric features</source>
        <translation>Características numéricas</translation>
    </message>
    <message>
        <source>Each class gives a feature one normal distribution, or a narrow one around each training value, which follows any shape but predicts more slowly.</source>
        <translation>Cada clase asigna a una característica una distribución normal, o una estrecha en torno a cada valor de entrenamiento, lo que se adapta a cualquier forma pero predice más despacio.</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>Distribución normal</translation>
    </message>
    <message>
        <source>Kernel density</source>
        <translation>Densidad por kernel</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinos</translation>
    </message>
    <message>
        <source>This many nearest training rows vote, and any that tie with the last.</source>
        <translation>Votan este número de filas de entrenamiento más cercanas, y las que empatan con la última.</translation>
    </message>
    <message>
        <source>Weight of a vote</source>
        <translation>Peso del voto</translation>
    </message>
    <message>
        <source>Votes count the same, or less as the distance per feature grows.</source>
        <translation>Los votos cuentan igual, o menos al crecer la distancia por característica.</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igual</translation>
    </message>
    <message>
        <source>1 / distance</source>
        <translation>1 / distancia</translation>
    </message>
    <message>
        <source>1 − distance</source>
        <translation>1 − distancia</translation>
    </message>
    <message>
        <source>k-NN (Euclidean)</source>
        <translation>k-NN (euclídea)</translation>
    </message>
    <message>
        <source>k-NN (Manhattan)</source>
        <translation>k-NN (Manhattan)</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Bosque aleatorio</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>More trees give steadier probabilities, and take longer in proportion.</source>
        <translation>Más árboles dan probabilidades más estables y tardan proporcionalmente más.</translation>
    </message>
    <message>
        <source>Features per split</source>
        <translation>Características por división</translation>
    </message>
    <message>
        <source>The number of features drawn at each node. The automatic number is the base-2 logarithm of all features, rounded down, plus 1.</source>
        <translation>El número de características sorteadas en cada nodo. El automático es el logaritmo en base 2 del total de características, redondeado hacia abajo, más 1.</translation>
    </message>
    <message>
        <source>%1 rows of %2 values, with one for each label of a nominal feature, are too many for neighbours and SVMs; the limit is %3 values in all</source>
        <translation>%1 filas de %2 valores, con uno por cada etiqueta de una característica nominal, son demasiadas para vecinos y SVM; el límite es de %3 valores en total</translation>
    </message>
    <message>
        <source>REPTree</source>
        <translation>REPTree</translation>
    </message>
    <message>
        <source>kernel ridge regression needs a greater ridge for this data</source>
        <translation>la regresión ridge con kernel necesita más regularización para estos datos</translation>
    </message>
    <message>
        <source>RIPPER</source>
        <translation>RIPPER</translation>
    </message>
    <message>
        <source>Smallest rule</source>
        <translation>Regla mínima</translation>
    </message>
    <message>
        <source>A rule stops growing before it would cover fewer rows of its class than this, counted by weight.</source>
        <translation>Una regla deja de crecer antes de cubrir menos filas de su clase que este número, contadas por peso.</translation>
    </message>
    <message>
        <source>Optimisation passes</source>
        <translation>Pasadas de optimización</translation>
    </message>
    <message>
        <source>Each pass tries to revise or replace every rule. Without pruning there are none.</source>
        <translation>Cada pasada intenta revisar o reemplazar todas las reglas. Sin poda no hay ninguna.</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>en otro caso</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>Cost C</source>
        <translation>Costo C</translation>
    </message>
    <message>
        <source>The penalty on training errors. A greater one fits the training rows more closely.</source>
        <translation>La penalización de los errores de entrenamiento. Un valor mayor se ajusta más a las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>A class gets its share of the votes of the pairs of classes, or a probability that is calibrated by cross-validation inside the training part, which takes longer.</source>
        <translation>Una clase recibe su proporción de los votos de los pares de clases, o una probabilidad calibrada por validación cruzada dentro de la parte de entrenamiento, lo que tarda más.</translation>
    </message>
    <message>
        <source>Share of votes</source>
        <translation>Proporción de votos</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Calibradas</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Training stops when the conditions of the optimum hold to within this.</source>
        <translation>El entrenamiento se detiene cuando las condiciones del óptimo se cumplen con este margen.</translation>
    </message>
    <message>
        <source>The exact fit&apos;s memory grows with the square of a class&apos;s rows: 256 MB for 2000. A larger class gets a linear or low-rank form that learns from all of them, through this many landmarks.</source>
        <translation>La memoria del ajuste exacto crece con el cuadrado de las filas de una clase: 256 MB para 2000. Una clase mayor usa una variante lineal o de bajo rango que aprende de todas ellas, con este número de puntos de referencia.</translation>
    </message>
    <message>
        <source>rows per class</source>
        <translation>filas por clase</translation>
    </message>
    <message>
        <source>SVM (linear)</source>
        <translation>SVM (lineal)</translation>
    </message>
    <message>
        <source>SVM (quadratic)</source>
        <translation>SVM (cuadrática)</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>The kernel is the product of two rows, raised to this power.</source>
        <translation>El kernel es el producto de dos filas, elevado a esta potencia.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Términos</translation>
    </message>
    <message>
        <source>Adding 1 to the product brings in the terms of every lower degree.</source>
        <translation>Sumar 1 al producto incorpora los términos de todos los grados inferiores.</translation>
    </message>
    <message>
        <source>Highest degree only</source>
        <translation>Solo el grado máximo</translation>
    </message>
    <message>
        <source>Lower degrees too</source>
        <translation>También los inferiores</translation>
    </message>
    <message>
        <source>SVM (Puk)</source>
        <translation>SVM (Puk)</translation>
    </message>
    <message>
        <source>Shape ω</source>
        <translation>Forma ω</translation>
    </message>
    <message>
        <source>The kernel is a Lorentzian peak at 1, and nears a Gaussian as this grows.</source>
        <translation>Con 1, el kernel es un pico lorentziano, y se acerca a una gaussiana al crecer este valor.</translation>
    </message>
    <message>
        <source>Width σ</source>
        <translation>Ancho σ</translation>
    </message>
    <message>
        <source>The width of the kernel&apos;s peak at half its height, in scaled features.</source>
        <translation>El ancho del pico del kernel a media altura, en características escaladas.</translation>
    </message>
    <message>
        <source>A class has too many rows for an exact SVM (see max_rows), so a linear or low-rank form learnt from all of them.</source>
        <translation>Una clase tiene demasiadas filas para una SVM exacta (vea max_rows), así que una variante lineal o de bajo rango aprendió de todas ellas.</translation>
    </message>
    <message>
        <source>there are %1 classes; an SVM, with a machine for each pair, takes at most %2</source>
        <translation>hay %1 clases; una SVM, con una máquina por par, admite como máximo %2</translation>
    </message>
    <message>
        <source>a row&apos;s weight is %1; weights run from 0 to %2</source>
        <translation>el peso de una fila es %1; los pesos van de 0 a %2</translation>
    </message>
    <message>
        <source>the rows have %1 features, but the model takes %2</source>
        <translation>las filas tienen %1 características, pero el modelo espera %2</translation>
    </message>
    <message>
        <source>Leaves: %1</source>
        <translation>Hojas: %1</translation>
    </message>
    <message>
        <source>Nodes: %1</source>
        <translation>Nodos: %1</translation>
    </message>
    <message>
        <source>Smallest leaf</source>
        <translation>Hoja mínima</translation>
    </message>
    <message>
        <source>A split must have two branches with at least this many rows, counted by weight.</source>
        <translation>Una división debe tener dos ramas con al menos este número de filas, contadas por peso.</translation>
    </message>
    <message>
        <source>Greatest depth</source>
        <translation>Profundidad máxima</translation>
    </message>
    <message>
        <source>The most tests between the root and a leaf.</source>
        <translation>El máximo de comprobaciones entre la raíz y una hoja.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Pruning folds</source>
        <translation>Pliegues de poda</translation>
    </message>
    <message>
        <source>One training row in this many is held out from growing, and decides what is pruned.</source>
        <translation>Una de cada tantas filas de entrenamiento se reserva al construir el modelo y decide qué se poda.</translation>
    </message>
    <message>
        <source>No pruning</source>
        <translation>Sin poda</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta ejecución</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>Curvas ROC</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Tasa de falsos positivos</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>Tasa de verdaderos positivos</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibración</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Grey bars follow another protocol than this run.</source>
        <translation>Las barras grises siguen un protocolo distinto del de esta ejecución.</translation>
    </message>
    <message>
        <source>The experiment file, to run it again</source>
        <translation>El archivo del experimento, para volver a ejecutarlo</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artista</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>How it was made</source>
        <translation>Cómo se hizo</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Conjunto de prueba</translation>
    </message>
    <message>
        <source>Data hash</source>
        <translation>Hash de los datos</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>All random choices follow from it, the folds among them.</source>
        <translation>De ella dependen todas las decisiones aleatorias, incluidos los pliegues.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>%1 is swept twice</source>
        <translation>%1 se barre dos veces</translation>
    </message>
    <message>
        <source>the sweep of %1 has no values</source>
        <translation>el barrido de %1 no tiene valores</translation>
    </message>
    <message>
        <source>the sweep has %1 points, and the limit is %2</source>
        <translation>el barrido tiene %1 puntos, y el límite es %2</translation>
    </message>
    <message>
        <source>sweeping %1 changes nothing while %2 is &quot;%3&quot;</source>
        <translation>barrer %1 no cambia nada mientras %2 sea «%3»</translation>
    </message>
    <message>
        <source>%1 on %2 datasets</source>
        <translation>%1 en %2 conjuntos de datos</translation>
    </message>
    <message>
        <source>double quotes must enclose a whole value in: %1</source>
        <translation>las comillas dobles deben encerrar un valor completo en: %1</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Pliegue</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Entrenado con</translation>
    </message>
    <message>
        <source>Combination rules</source>
        <translation>Reglas de combinación</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Left out, or used only in part</source>
        <translation>Omitidos o usados solo en parte</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Predicciones</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Clase real</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Clase predicha</translation>
    </message>
    <message>
        <source>%1: a table&apos;s name must end in .csv, .tex or .md</source>
        <translation>%1: el nombre de una tabla debe terminar en .csv, .tex o .md</translation>
    </message>
    <message>
        <source>Time (min:s)</source>
        <translation>Tiempo (min:s)</translation>
    </message>
    <message>
        <source>Time (h:min:s)</source>
        <translation>Tiempo (h:min:s)</translation>
    </message>
    <message>
        <source>Export plot</source>
        <translation>Exportar gráfico</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Exportar tabla</translation>
    </message>
    <message>
        <source>--no-cache leaves no cache to look at</source>
        <translation>con --no-cache no hay caché que consultar</translation>
    </message>
    <message numerus="yes">
        <source>The cache in %1 holds %n result(s) in %2. Its limit is %3.</source>
        <translation>
            <numerusform>La caché de %1 contiene %n resultado en %2. Su límite es %3.</numerusform>
            <numerusform>La caché de %1 contiene %n resultados en %2. Su límite es %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>--sources takes a JSON list of datasets, each with a field &quot;data&quot;</source>
        <translation>--sources admite una lista JSON de conjuntos de datos, cada uno con un campo &quot;data&quot;</translation>
    </message>
    <message>
        <source>DATA is required</source>
        <translation>falta DATA</translation>
    </message>
    <message>
        <source>this command takes one dataset</source>
        <translation>este comando admite un solo conjunto de datos</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not &quot;%1&quot;</source>
        <translation>--set admite KEY=VALUE, no «%1»</translation>
    </message>
    <message>
        <source>--sweep takes KEY=A,B,C, not &quot;%1&quot;</source>
        <translation>--sweep admite KEY=A,B,C, no «%1»</translation>
    </message>
    <message>
        <source>to sweep the data, give --dataset for each dataset</source>
        <translation>para barrer los datos, indique --dataset por cada conjunto de datos</translation>
    </message>
    <message>
        <source>--data is required</source>
        <translation>falta --data</translation>
    </message>
    <message>
        <source>a model is trained on one dataset with one value for each setting, and not on a sweep</source>
        <translation>un modelo se entrena con un conjunto de datos y un valor por ajuste, no con un barrido</translation>
    </message>
    <message>
        <source>%1 exists and is not a model; use --overwrite to replace it</source>
        <translation>%1 existe y no es un modelo; use --overwrite para reemplazarlo</translation>
    </message>
    <message numerus="yes">
        <source>Trained on %n track(s) and saved as %1</source>
        <translation>
            <numerusform>Entrenado con %n pista y guardado como %1</numerusform>
            <numerusform>Entrenado con %n pistas y guardado como %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no file could be classified</source>
        <translation>no se pudo clasificar ningún archivo</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n synthetic track(s) to %1</source>
        <translation>
            <numerusform>Se escribió %n pista sintética en %1</numerusform>
            <numerusform>Se escribieron %n pistas sintéticas en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the result cannot be written to standard output</source>
        <translation>no se puede escribir el resultado en la salida estándar</translation>
    </message>
    <message>
        <source>--format takes arff, somlib, csv or libsvm, not &quot;%1&quot;</source>
        <translation>--format admite arff, somlib, csv o libsvm, no «%1»</translation>
    </message>
    <message>
        <source>--out is required</source>
        <translation>falta --out</translation>
    </message>
    <message>
        <source>--features takes names, such as rp,ssd</source>
        <translation>--features admite nombres, como rp,ssd</translation>
    </message>
    <message numerus="yes">
        <source>Wrote the features of %n track(s):</source>
        <translation>
            <numerusform>Se escribieron las características de %n pista:</numerusform>
            <numerusform>Se escribieron las características de %n pistas:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n feature(s))</source>
        <translation>
            <numerusform>%1 (%n característica)</numerusform>
            <numerusform>%1 (%n características)</numerusform>
        </translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation>Conjuntos de características</translation>
    </message>
    <message>
        <source>From audio.</source>
        <translation>A partir de audio.</translation>
    </message>
    <message>
        <source>From MIDI files or transcribed audio.</source>
        <translation>A partir de archivos MIDI o audio transcrito.</translation>
    </message>
    <message numerus="yes">
        <source>, %n value(s)</source>
        <translation>
            <numerusform>, %n valor</numerusform>
            <numerusform>, %n valores</numerusform>
        </translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Mostrar el resultado como JSON</translation>
    </message>
    <message>
        <source>Threads to use; by default one a core</source>
        <translation>Hilos que usar; por defecto, uno por núcleo</translation>
    </message>
    <message>
        <source>The seed of all random choices; by default 1</source>
        <translation>La semilla de todas las decisiones aleatorias; por defecto, 1</translation>
    </message>
    <message>
        <source>Where finished work is kept</source>
        <translation>Dónde se guarda el trabajo terminado</translation>
    </message>
    <message>
        <source>Neither read nor write the cache</source>
        <translation>No leer ni escribir la caché</translation>
    </message>
    <message>
        <source>Columns, where Bellbird&apos;s own choice is wrong</source>
        <translation>Columnas, si Bellbird no elige bien</translation>
    </message>
    <message>
        <source>What files are joined by</source>
        <translation>La que une los archivos</translation>
    </message>
    <message>
        <source>Not a feature</source>
        <translation>No es una característica</translation>
    </message>
    <message>
        <source>A feature, though it seems to restate the label, the ID or the group</source>
        <translation>Es una característica, aunque parezca repetir la etiqueta, el ID o el grupo</translation>
    </message>
    <message>
        <source>Replace an earlier result that differs; an input is never replaced</source>
        <translation>Reemplazar un resultado anterior distinto; una entrada nunca se reemplaza</translation>
    </message>
    <message>
        <source>A JSON list of datasets with their columns and edits; - is standard input</source>
        <translation>Una lista JSON de conjuntos de datos con sus columnas y cambios; - es la entrada estándar</translation>
    </message>
    <message>
        <source>Folders, lists, tracks or feature files</source>
        <translation>Carpetas, listas, pistas o archivos de características</translation>
    </message>
    <message>
        <source>Sets such as rp,ssd; &quot;list&quot; shows them</source>
        <translation>Conjuntos como rp,ssd; &quot;list&quot; los muestra</translation>
    </message>
    <message>
        <source>The folder for the files</source>
        <translation>La carpeta para los archivos</translation>
    </message>
    <message>
        <source>arff (the default), somlib, csv or libsvm</source>
        <translation>arff (por defecto), somlib, csv o libsvm</translation>
    </message>
    <message>
        <source>Compress the files</source>
        <translation>Comprimir los archivos</translation>
    </message>
    <message>
        <source>A preset or an experiment file</source>
        <translation>Un preajuste o un archivo de experimento</translation>
    </message>
    <message>
        <source>A folder with a subfolder per class, a CSV list or a feature file</source>
        <translation>Una carpeta con una subcarpeta por clase, una lista CSV o un archivo de características</translation>
    </message>
    <message>
        <source>Change a setting; &quot;list&quot; shows them</source>
        <translation>Cambiar un ajuste; &quot;list&quot; los muestra</translation>
    </message>
    <message>
        <source>More than one machine</source>
        <translation>Varias máquinas</translation>
    </message>
    <message>
        <source>Do one share of the work, and leave it in the cache</source>
        <translation>Hacer una parte del trabajo y dejarla en la caché</translation>
    </message>
    <message>
        <source>Stop after the shard&apos;s tracks</source>
        <translation>Parar tras las pistas del fragmento</translation>
    </message>
    <message>
        <source>Run nothing, but write a script for Slurm</source>
        <translation>No ejecutar nada y escribir un script para Slurm</translation>
    </message>
    <message>
        <source>The size of the script&apos;s job arrays; by default 10</source>
        <translation>El tamaño de los arrays de trabajos del script; por defecto, 10</translation>
    </message>
    <message>
        <source>Run each value; one that holds commas stands in double quotes</source>
        <translation>Ejecutar cada valor; los que contienen comas van entre comillas dobles</translation>
    </message>
    <message>
        <source>Run on this dataset too; several paths after it make one dataset</source>
        <translation>Ejecutar también con este conjunto de datos; varias rutas seguidas forman uno solo</translation>
    </message>
    <message>
        <source>Store the run, or a sweep&apos;s runs, in this folder</source>
        <translation>Guardar la ejecución, o las de un barrido, en esta carpeta</translation>
    </message>
    <message>
        <source>Two or more stored runs</source>
        <translation>Dos o más ejecuciones guardadas</translation>
    </message>
    <message>
        <source>Also write the table as .csv, .tex or .md</source>
        <translation>Escribir también la tabla como .csv, .tex o .md</translation>
    </message>
    <message>
        <source>A stored run</source>
        <translation>Una ejecución guardada</translation>
    </message>
    <message>
        <source>The page to write</source>
        <translation>La página que se escribe</translation>
    </message>
    <message>
        <source>Stored runs, which are rewritten</source>
        <translation>Ejecuciones guardadas, que se reescriben</translation>
    </message>
    <message>
        <source>Where the data is now</source>
        <translation>Dónde están ahora los datos</translation>
    </message>
    <message>
        <source>Count the data&apos;s tracks and classes, and list its problems</source>
        <translation>Contar las pistas y clases de los datos y listar sus problemas</translation>
    </message>
    <message>
        <source>Compute features and write a file for each set</source>
        <translation>Calcular características y escribir un archivo por conjunto</translation>
    </message>
    <message>
        <source>Evaluate an experiment, or a sweep of them</source>
        <translation>Evaluar un experimento o un barrido de experimentos</translation>
    </message>
    <message>
        <source>A test set, in place of cross-validation</source>
        <translation>Un conjunto de prueba, en lugar de validación cruzada</translation>
    </message>
    <message>
        <source>The labels: a column, tag:NAME, directory:LEVEL, name:PART or pattern:REGEX</source>
        <translation>Las etiquetas: una columna, tag:NAME, directory:LEVEL, name:PART o pattern:REGEX</translation>
    </message>
    <message>
        <source>What stays in one fold: a column, tag:NAME, directory:LEVEL, name:PART or pattern:REGEX</source>
        <translation>Lo que queda en un mismo pliegue: una columna, tag:NAME, directory:LEVEL, name:PART o pattern:REGEX</translation>
    </message>
    <message>
        <source>The column that holds the dataset&apos;s own folds or split</source>
        <translation>La columna con los pliegues o la partición propios del conjunto de datos</translation>
    </message>
    <message>
        <source>The column of a table that names its audio files; empty to read the table as features</source>
        <translation>La columna de una tabla que indica sus archivos de audio; vacía para leer la tabla como características</translation>
    </message>
    <message>
        <source>Train a model on all the data and save it</source>
        <translation>Entrenar un modelo con todos los datos y guardarlo</translation>
    </message>
    <message>
        <source>The model file to write</source>
        <translation>El archivo de modelo que se escribe</translation>
    </message>
    <message>
        <source>Classify tracks, or rows of features, with a saved model</source>
        <translation>Clasificar pistas, o filas de características, con un modelo guardado</translation>
    </message>
    <message>
        <source>A file written by &quot;train&quot;; by default the built-in genre model</source>
        <translation>Un archivo escrito por &quot;train&quot;; por defecto, el modelo de géneros integrado</translation>
    </message>
    <message>
        <source>Tracks, folders, lists or feature files</source>
        <translation>Pistas, carpetas, listas o archivos de características</translation>
    </message>
    <message>
        <source>Write a recording&apos;s notes as a MIDI file</source>
        <translation>Escribir las notas de una grabación como archivo MIDI</translation>
    </message>
    <message>
        <source>An audio file</source>
        <translation>Un archivo de audio</translation>
    </message>
    <message>
        <source>The MIDI file to write</source>
        <translation>El archivo MIDI que se escribe</translation>
    </message>
    <message>
        <source>Test stored runs against the first of them</source>
        <translation>Contrastar ejecuciones guardadas con la primera de ellas</translation>
    </message>
    <message>
        <source>Write a stored run as one HTML page</source>
        <translation>Escribir una ejecución guardada como una página HTML</translation>
    </message>
    <message>
        <source>Point stored runs at data that has moved</source>
        <translation>Volver a enlazar ejecuciones guardadas con datos que se han movido</translation>
    </message>
    <message>
        <source>Synthesise a small collection to try things on</source>
        <translation>Sintetizar una pequeña colección para hacer pruebas</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Una carpeta nueva o vacía</translation>
    </message>
    <message>
        <source>Show, clear or limit the cache</source>
        <translation>Mostrar, vaciar o limitar la caché</translation>
    </message>
    <message>
        <source>Delete all cached results</source>
        <translation>Eliminar todos los resultados de la caché</translation>
    </message>
    <message>
        <source>Set the most that the cache may hold, such as 20GB</source>
        <translation>Fijar el tamaño máximo de la caché, como 20GB</translation>
    </message>
    <message>
        <source>Show the presets, their settings and the feature sets</source>
        <translation>Mostrar los preajustes, sus ajustes y los conjuntos de características</translation>
    </message>
    <message>
        <source>Bellbird: music classification experiments</source>
        <translation>Bellbird: experimentos de clasificación musical</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>Subspace</source>
        <translation>Subespacio</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Coinciden</translation>
    </message>
    <message>
        <source>%1 (optimistic)</source>
        <translation>%1 (optimista)</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Confusion matrix, with a row for each true class</source>
        <translation>Matriz de confusión, con una fila por clase real</translation>
    </message>
    <message>
        <source>Mean probability</source>
        <translation>Probabilidad media</translation>
    </message>
    <message>
        <source>Most confident mistakes</source>
        <translation>Errores con mayor confianza</translation>
    </message>
    <message>
        <source>Times wrong</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Accuracy per track</source>
        <translation>Exactitud por pista</translation>
    </message>
    <message>
        <source>Accuracy per window</source>
        <translation>Exactitud por ventana</translation>
    </message>
    <message>
        <source>Deviation between folds</source>
        <translation>Desviación entre pliegues</translation>
    </message>
    <message>
        <source>true \ predicted</source>
        <translation>real \ predicha</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 a %L2</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>n/d</translation>
    </message>
    <message>
        <source>Cannot be tested</source>
        <translation>No contrastable</translation>
    </message>
    <message>
        <source>No clear difference</source>
        <translation>Sin diferencia clara</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Better on shared tracks</source>
        <translation>Mejor en las pistas compartidas</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>Worse on shared tracks</source>
        <translation>Peor en las pistas compartidas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Métricas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitud balanceada</translation>
    </message>
    <message>
        <source>Majority baseline</source>
        <translation>Referencia mayoritaria</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Mean AUC</source>
        <translation>AUC media</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Error de calibración</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Published accuracies on GTZAN</source>
        <translation>Exactitudes publicadas en GTZAN</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Comparable</source>
        <translation>Comparable</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>Preentrenado</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Runs against the baseline %1</source>
        <translation>Ejecuciones frente a la referencia %1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Balanceada</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>p (t-test)</source>
        <translation>p (prueba t)</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mayoritaria</translation>
    </message>
    <message>
        <source>p (McNemar)</source>
        <translation>p (McNemar)</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Conclusión</translation>
    </message>
    <message>
        <source>%1, with Holm-adjusted p-values</source>
        <translation>%1, con valores p ajustados por Holm</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>A finding is at the 5 % level, by the corrected resampled t-test where the folds are shared, and else by McNemar&apos;s test, which cannot see the luck of the training sets.</source>
        <translation>Las conclusiones son al nivel del 5 %, según la prueba t remuestreada corregida si se comparten los pliegues y, si no, según la prueba de McNemar, que no capta el azar de los conjuntos de entrenamiento.</translation>
    </message>
    <message>
        <source>The p-values are adjusted for the number of runs by Holm&apos;s method.</source>
        <translation>Los valores p se ajustan al número de ejecuciones por el método de Holm.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>It has seen its test tracks, so a lead says nothing of unseen music.</source>
        <translation>Ha visto sus pistas de prueba, así que una ventaja no dice nada sobre música nueva.</translation>
    </message>
    <message>
        <source>It was stored without its groups, so intervals and p-values may be too small.</source>
        <translation>Se guardó sin sus grupos, así que los intervalos y los valores p pueden ser demasiado pequeños.</translation>
    </message>
    <message>
        <source>Sources or artists may overlap between training and test, so the scores may be too high, and the intervals and p-values too small.</source>
        <translation>Las fuentes o los artistas pueden solaparse entre entrenamiento y prueba, así que las métricas pueden ser demasiado altas, y los intervalos y los valores p, demasiado pequeños.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>subspace \ learner</source>
        <translation>subespacio \ clasificador</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>%1 (used)</source>
        <translation>%1 (en uso)</translation>
    </message>
    <message>
        <source>Best single, %1 on %2 (chosen after the fact)</source>
        <translation>Mejor individual, %1 con %2 (elegido a posteriori)</translation>
    </message>
    <message>
        <source>It has the settings of %1, with %2.</source>
        <translation>Tiene los ajustes de %1, con %2.</translation>
    </message>
    <message>
        <source>%1 of %2 by weight</source>
        <translation>%1 de %2 por peso</translation>
    </message>
    <message>
        <source>%1 alone on %2</source>
        <translation>%1 solo con %2</translation>
    </message>
    <message>
        <source>As learnt in the first fold:</source>
        <translation>Según lo aprendido en el primer pliegue:</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s).</source>
        <translation>
            <numerusform>%n característica.</numerusform>
            <numerusform>%n características.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n track(s), %1 long in all.</source>
        <translation>
            <numerusform>%n pista, %1 en total.</numerusform>
            <numerusform>%n pistas, %1 en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is synthetic demo music.</source>
        <translation>Es música sintética de demostración.</translation>
    </message>
    <message>
        <source>Problems:</source>
        <translation>Problemas:</translation>
    </message>
    <message>
        <source>The audit found nothing.</source>
        <translation>La auditoría no encontró nada.</translation>
    </message>
    <message numerus="yes">
        <source>The audit has %n finding(s).</source>
        <translation>
            <numerusform>La auditoría tiene %n hallazgo.</numerusform>
            <numerusform>La auditoría tiene %n hallazgos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2):</source>
        <translation>%1 (%2):</translation>
    </message>
    <message>
        <source>Seconds: %1</source>
        <translation>Segundos: %1</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>incierto</translation>
    </message>
    <message>
        <source>- `%1=%2` (%3): %4.</source>
        <translation>- `%1=%2` (%3): %4.</translation>
    </message>
    <message>
        <source>%1: a report&apos;s name must end in .html</source>
        <translation>%1: el nombre de un informe debe terminar en .html</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>a MIDI file already; only audio is transcribed</source>
        <translation>ya es un archivo MIDI; solo se transcribe audio</translation>
    </message>
    <message>
        <source>%1 exists and is not a MIDI file; use --overwrite to replace it</source>
        <translation>%1 existe y no es un archivo MIDI; use --overwrite para reemplazarlo</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Transcribiendo</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n note(s) to %1</source>
        <translation>
            <numerusform>Se escribió %n nota en %1</numerusform>
            <numerusform>Se escribieron %n notas en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Synthetic demo</source>
        <translation>Demo sintética</translation>
    </message>
    <message numerus="yes">
        <source>%Ln track(s)</source>
        <translation>
            <numerusform>%Ln pista</numerusform>
            <numerusform>%Ln pistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n clase</numerusform>
            <numerusform>%n clases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln without a label</source>
        <translation>
            <numerusform>%Ln sin etiqueta</numerusform>
            <numerusform>%Ln sin etiqueta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feature(s)</source>
        <translation>
            <numerusform>%Ln característica</numerusform>
            <numerusform>%Ln características</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of them for testing, from %2</source>
        <translation>%L1 de ellas para prueba, de %2</translation>
    </message>
    <message>
        <source>numeric</source>
        <translation>numérico</translation>
    </message>
    <message>
        <source>nominal</source>
        <translation>nominal</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>date</source>
        <translation>fecha</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>excluida</translation>
    </message>
    <message>
        <source>unusable</source>
        <translation>inutilizable</translation>
    </message>
    <message>
        <source>had no label</source>
        <translation>no tenía etiqueta</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>era %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>test</source>
        <translation>prueba</translation>
    </message>
    <message>
        <source>training</source>
        <translation>entrenamiento</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 kHz, %n channel(s)</source>
        <translation>
            <numerusform>%1, %2 kHz, %n canal</numerusform>
            <numerusform>%1, %2 kHz, %n canales</numerusform>
        </translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Save as MIDI…</source>
        <translation>Guardar como MIDI…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s). Zoom in to read short chords.</source>
        <translation>
            <numerusform>%Ln nota. Amplíe para leer los acordes breves.</numerusform>
            <numerusform>%Ln notas. Amplíe para leer los acordes breves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s), estimated from the sound. Zoom in to read short chords.</source>
        <translation>
            <numerusform>%Ln nota, estimada a partir del sonido. Amplíe para leer los acordes breves.</numerusform>
            <numerusform>%Ln notas, estimadas a partir del sonido. Amplíe para leer los acordes breves.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the transcription as</source>
        <translation>Guardar la transcripción como</translation>
    </message>
    <message>
        <source>Modulation frequency (Hz)</source>
        <translation>Frecuencia de modulación (Hz)</translation>
    </message>
    <message>
        <source>Critical band (Bark)</source>
        <translation>Banda crítica (Bark)</translation>
    </message>
    <message>
        <source>%L1 to %L2 Hz</source>
        <translation>%L1 a %L2 Hz</translation>
    </message>
    <message>
        <source>%L1 Hz (%L2 a minute)</source>
        <translation>%L1 Hz (%L2 por minuto)</translation>
    </message>
    <message>
        <source>%1, %2: %L3</source>
        <translation>%1, %2: %L3</translation>
    </message>
    <message>
        <source>Statistic of the loudness (sone)</source>
        <translation>Estadístico de la sonoridad (sonios)</translation>
    </message>
    <message>
        <source>Within its column</source>
        <translation>Dentro de su columna</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Rhythm pattern</source>
        <translation>Patrón rítmico</translation>
    </message>
    <message>
        <source>Rhythm histogram</source>
        <translation>Histograma rítmico</translation>
    </message>
    <message>
        <source>Statistical spectrum descriptor</source>
        <translation>Descriptor estadístico del espectro</translation>
    </message>
    <message>
        <source>unsure (%1)</source>
        <translation>incierto (%1)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Unsure (%1)</source>
        <translation>Incierto (%1)</translation>
    </message>
    <message>
        <source>silence</source>
        <translation>silencio</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>Nothing has been opened yet</source>
        <translation>Aún no se ha abierto nada</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Tema del sistema</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema claro</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>The language changes when Bellbird starts again.</source>
        <translation>El idioma cambiará al reiniciar Bellbird.</translation>
    </message>
    <message>
        <source>About Bellbird</source>
        <translation>Acerca de Bellbird</translation>
    </message>
    <message>
        <source>Bellbird %1
A workbench for music classification experiments.

The German and Spanish translations are machine-made.

Free software under the GNU General Public License, version 3 or later.</source>
        <translation>Bellbird %1
Un entorno de trabajo para experimentos de clasificación musical.

Las traducciones al alemán y al español son automáticas.

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Cache…</source>
        <translation>Caché…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xperimento</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Resultados</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3 (%4)</source>
        <translation>%1 clasificado como %2: %3 (%4)</translation>
    </message>
    <message>
        <source>%1 recognised: %2 (%3)</source>
        <translation>Aciertos de %1: %2 (%3)</translation>
    </message>
    <message>
        <source>Predicted class, by number</source>
        <translation>Clase predicha, por número</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Probadas</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Qué se cuenta</translation>
    </message>
    <message>
        <source>Accuracy by class</source>
        <translation>Exactitud por clase</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensamble</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Ventanas</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>% of row</source>
        <translation>% de fila</translation>
    </message>
    <message>
        <source>% of column</source>
        <translation>% de columna</translation>
    </message>
    <message>
        <source>As shares of a row, the diagonal is the recall; of a column, the precision.</source>
        <translation>En proporción a la fila, la diagonal es la sensibilidad; a la columna, la precisión.</translation>
    </message>
    <message>
        <source>Most confused</source>
        <translation>Más confundidas</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Todas las clases</translation>
    </message>
    <message>
        <source>With all classes, zoom in to read the names and counts.</source>
        <translation>Con todas las clases, amplíe para leer los nombres y recuentos.</translation>
    </message>
    <message>
        <source>Export as a table…</source>
        <translation>Exportar como tabla…</translation>
    </message>
    <message>
        <source>Back to the classes</source>
        <translation>Volver a las clases</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <source>The %1 most confused of %2 classes</source>
        <translation>Las %1 más confundidas de %2 clases</translation>
    </message>
    <message>
        <source>Rows count by their weights</source>
        <translation>Las filas cuentan según su peso</translation>
    </message>
    <message>
        <source>Per cent of each true class</source>
        <translation>Porcentaje de cada clase real</translation>
    </message>
    <message>
        <source>Per cent of each predicted class</source>
        <translation>Porcentaje de cada clase predicha</translation>
    </message>
    <message>
        <source>Classes shown</source>
        <translation>Clases mostradas</translation>
    </message>
    <message>
        <source>Counts or percentages</source>
        <translation>Recuentos o porcentajes</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>Click a cell of the matrix, or use the arrow keys, for its tracks.</source>
        <translation>Haga clic en una celda de la matriz, o use las flechas, para ver sus pistas.</translation>
    </message>
    <message>
        <source>Tracks in this cell</source>
        <translation>Pistas de esta celda</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Time by stage</source>
        <translation>Tiempo por etapa</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Time of the models, over all threads</source>
        <translation>Tiempo de los modelos, en todos los hilos</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Miembro</translation>
    </message>
    <message>
        <source>Inner accuracy</source>
        <translation>Exactitud interna</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frente</translation>
    </message>
    <message>
        <source>Each point is a pair of members; the line is the Pareto front</source>
        <translation>Cada punto es un par de miembros; la línea es el frente de Pareto</translation>
    </message>
    <message>
        <source>Agreement (kappa)</source>
        <translation>Acuerdo (kappa)</translation>
    </message>
    <message>
        <source>Mean error (%)</source>
        <translation>Error medio (%)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Kappa-error diagram</source>
        <translation>Diagrama kappa-error</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Best single</source>
        <translation>Mejor individual</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>Exactitud (%)</translation>
    </message>
    <message>
        <source>Weight (%)</source>
        <translation>Peso (%)</translation>
    </message>
    <message>
        <source>Training time (s)</source>
        <translation>Tiempo de entrenamiento (s)</translation>
    </message>
    <message>
        <source>Test time (s)</source>
        <translation>Tiempo de prueba (s)</translation>
    </message>
    <message>
        <source>The best single model, %1, is chosen after the fact, so its figure is optimistic.</source>
        <translation>El mejor modelo individual, %1, se elige a posteriori, así que su cifra es optimista.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>As learnt in the first fold</source>
        <translation>Según lo aprendido en el primer pliegue</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicha</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>A whole class…</source>
        <translation>Una clase entera…</translation>
    </message>
    <message>
        <source>Mean of the tracks of %1</source>
        <translation>Media de las pistas de %1</translation>
    </message>
    <message>
        <source>Class dictionary</source>
        <translation>Diccionario de clase</translation>
    </message>
    <message>
        <source>Share of the code (%)</source>
        <translation>Proporción del código (%)</translation>
    </message>
    <message>
        <source>Atom usage</source>
        <translation>Uso de átomos</translation>
    </message>
    <message>
        <source>Optimistic (full-data protocol)</source>
        <translation>Optimista (protocolo de datos completos)</translation>
    </message>
    <message>
        <source>Synthetic demo music</source>
        <translation>Música sintética de demostración</translation>
    </message>
    <message>
        <source>Fold %1, repeat %2</source>
        <translation>Pliegue %1, repetición %2</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>Pliegue %1</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Hacer clic en el cursor</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Open the row</source>
        <translation>Abrir la fila</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Sort or export</source>
        <translation>Ordenar o exportar</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Pestañas</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Sin ejecutar</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Falló: %1</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Per track</source>
        <translation>Por pista</translation>
    </message>
    <message>
        <source>Per window</source>
        <translation>Por ventana</translation>
    </message>
    <message>
        <source>SD, tracks</source>
        <translation>DE, pistas</translation>
    </message>
    <message>
        <source>SD, windows</source>
        <translation>DE, ventanas</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Training tracks</source>
        <translation>Pistas de entren.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Best, chosen on the test folds</source>
        <translation>Mejor punto, elegido con los pliegues de prueba</translation>
    </message>
    <message>
        <source>Level (dBFS)</source>
        <translation>Nivel (dBFS)</translation>
    </message>
    <message>
        <source>%1, %L2 Hz: %L3 dB</source>
        <translation>%1, %L2 Hz: %L3 dB</translation>
    </message>
    <message>
        <source>%L1 s, %L2 Hz: %L3 dB</source>
        <translation>%L1 s, %L2 Hz: %L3 dB</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Frecuencia (kHz)</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frecuencia (Hz)</translation>
    </message>
    <message>
        <source>it is part of the open data, which is never changed. Choose another name.</source>
        <translation>forma parte de los datos abiertos, que nunca se modifican. Elija otro nombre.</translation>
    </message>
    <message>
        <source>its name is not in UTF-8, so a list cannot hold it</source>
        <translation>su nombre no está en UTF-8, así que no puede figurar en una lista</translation>
    </message>
    <message>
        <source>CSV cannot hold the weights of the rows. Save them as ARFF.</source>
        <translation>CSV no admite los pesos de las filas. Guárdelas como ARFF.</translation>
    </message>
    <message>
        <source>A long recording needs a temporary file in %1, which cannot be written: %2</source>
        <translation>Una grabación larga necesita un archivo temporal en %1, que no se puede escribir: %2</translation>
    </message>
    <message>
        <source>every track is in the test set, so there is nothing to learn from</source>
        <translation>todas las pistas están en el conjunto de prueba, así que no hay de qué aprender</translation>
    </message>
    <message>
        <source>only a K-SVD model has dictionaries, and this one is of another kind</source>
        <translation>solo los modelos K-SVD tienen diccionarios, y este es de otro tipo</translation>
    </message>
    <message>
        <source>every test row has the weight 0, so no score is defined</source>
        <translation>todas las filas de prueba tienen peso 0, así que no hay ninguna métrica definida</translation>
    </message>
    <message>
        <source>the cache did not keep this shard&apos;s folds</source>
        <translation>la caché no conservó los pliegues de este fragmento</translation>
    </message>
    <message>
        <source>a shard is I/N, with I from 1 to N and N at most %1, not &quot;%2&quot;</source>
        <translation>un fragmento es I/N, con I de 1 a N y N como máximo %1, no «%2»</translation>
    </message>
    <message>
        <source>shards hand on their work through the cache, so there must be one</source>
        <translation>los fragmentos se pasan su trabajo por la caché, así que debe haber una</translation>
    </message>
    <message>
        <source>Training songs used</source>
        <translation>Canciones para entrenar</translation>
    </message>
    <message>
        <source>Below 100 %, each fold learns from a sample of its training part, drawn in whole groups from every class. The test folds stay the same, so a sweep of this is a learning curve.</source>
        <translation>Por debajo del 100 %, cada pliegue aprende de una muestra de su parte de entrenamiento, tomada de cada clase en grupos enteros. Los pliegues de prueba no cambian, así que barrer este ajuste da una curva de aprendizaje.</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; exist only within a run, and cannot be mapped.</source>
        <translation>Las características «%1» solo existen dentro de una ejecución y no admiten un mapa.</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; have %L2 dimensions, and a map takes at most %L3.</source>
        <translation>Las características «%1» tienen %L2 dimensiones, y un mapa admite como máximo %L3.</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; are the same throughout, so there is nothing to map.</source>
        <translation>Las características «%1» son constantes, así que no hay nada que representar.</translation>
    </message>
    <message>
        <source>Finding the principal components</source>
        <translation>Calculando las componentes principales</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Buscando vecinos</translation>
    </message>
    <message>
        <source>Laying out the map</source>
        <translation>Disponiendo el mapa</translation>
    </message>
    <message>
        <source>the kernel&apos;s values are too large to compute with</source>
        <translation>los valores del kernel son demasiado grandes para operar con ellos</translation>
    </message>
    <message>
        <source>All test tracks are of one group, so there are no intervals.</source>
        <translation>Todas las pistas de prueba son de un mismo grupo, así que no hay intervalos.</translation>
    </message>
    <message>
        <source>The intervals are at 95 % and rest on %L1 tracks in %L2 independent groups.</source>
        <translation>Los intervalos son del 95 % y se basan en %L1 pistas de %L2 grupos independientes.</translation>
    </message>
    <message>
        <source>The intervals are at 95 % and rest on %L1 tracks in %L2 groups. They understate the uncertainty if groups share an artist or source, with each other or with training.</source>
        <translation>Los intervalos son del 95 % y se basan en %L1 pistas de %L2 grupos. Subestiman la incertidumbre si los grupos comparten un artista o una fuente, entre sí o con el entrenamiento.</translation>
    </message>
    <message>
        <source>Test rows count by their weights.</source>
        <translation>Las filas de prueba cuentan según su peso.</translation>
    </message>
    <message>
        <source>A track that was tested again does not count as a new one.</source>
        <translation>Una pista probada de nuevo no cuenta como otra pista.</translation>
    </message>
    <message>
        <source>This run was stored without its groups, so the intervals may be too narrow.</source>
        <translation>Esta ejecución se guardó sin sus grupos, así que los intervalos pueden ser demasiado estrechos.</translation>
    </message>
    <message>
        <source>Neither test applies, since it shares no test track with the baseline.</source>
        <translation>No se aplica ninguna de las dos pruebas, porque no comparte pistas de prueba con la referencia.</translation>
    </message>
    <message>
        <source>The difference is that on the shared test tracks: %L1 of its %L2 and of the baseline&apos;s %L3.</source>
        <translation>La diferencia se mide en las pistas de prueba compartidas: %L1 de sus %L2 y de las %L3 de la referencia.</translation>
    </message>
    <message>
        <source>Tracks left out for having the same name but another sound: %L1.</source>
        <translation>Pistas omitidas por tener el mismo nombre pero otro sonido: %L1.</translation>
    </message>
    <message>
        <source>Tracks left out for having another true class: %L1.</source>
        <translation>Pistas omitidas por tener otra clase real: %L1.</translation>
    </message>
    <message>
        <source>Tracks left out for having another weight: %L1.</source>
        <translation>Pistas omitidas por tener otro peso: %L1.</translation>
    </message>
    <message>
        <source>The t-test does not apply, since its folds are not the baseline&apos;s. Runs share folds if their data, seed, folds and grouping are the same.</source>
        <translation>No se aplica la prueba t, porque sus pliegues no son los de la referencia. Las ejecuciones comparten pliegues si coinciden sus datos, semilla, pliegues y agrupación.</translation>
    </message>
    <message>
        <source>The t-test does not apply, since it needs several folds and there is one test set.</source>
        <translation>No se aplica la prueba t, porque necesita varios pliegues y hay un solo conjunto de prueba.</translation>
    </message>
    <message>
        <source>The t-test uses the %L1 folds that both runs have.</source>
        <translation>La prueba t usa los %L1 pliegues comunes a ambas ejecuciones.</translation>
    </message>
    <message>
        <source>The t-test does not apply, since the difference is the same in every fold.</source>
        <translation>No se aplica la prueba t, porque la diferencia es la misma en todos los pliegues.</translation>
    </message>
    <message>
        <source>McNemar&apos;s test does not apply, since all shared tracks are of one group.</source>
        <translation>No se aplica la prueba de McNemar, porque todas las pistas compartidas son de un mismo grupo.</translation>
    </message>
    <message>
        <source>None of the published figures is comparable with it.</source>
        <translation>Ninguna de las cifras publicadas es comparable con ella.</translation>
    </message>
    <message>
        <source>This run is tested on the fault-filtered list, but trains on %1 clips and not on that split&apos;s %2.</source>
        <translation>Esta ejecución se prueba con la lista depurada (fault-filtered), pero entrena con %1 clips y no con los %2 de esa partición.</translation>
    </message>
    <message>
        <source>This run follows the fault-filtered split, which keeps nearly all test artists out of training. Only the figures for that split are comparable with it.</source>
        <translation>Esta ejecución sigue la partición depurada (fault-filtered), que deja fuera del entrenamiento a casi todos los artistas de prueba. Solo las cifras de esa partición son comparables con ella.</translation>
    </message>
    <message>
        <source>This run&apos;s folds were given, not drawn at random.</source>
        <translation>Los pliegues de esta ejecución venían dados, no se sortearon.</translation>
    </message>
    <message>
        <source>This run keeps groups such as artists together, which is much harder than random folds, and trains on more clips than the fault-filtered split.</source>
        <translation>Esta ejecución mantiene juntos grupos como los artistas, lo que es mucho más difícil que los pliegues aleatorios, y entrena con más clips que la partición depurada.</translation>
    </message>
    <message>
        <source>This run trains on only %1 clips in a fold; ten folds train on 900.</source>
        <translation>Esta ejecución entrena con solo %1 clips por pliegue; con diez pliegues se entrena con 900.</translation>
    </message>
    <message>
        <source>This run&apos;s dictionaries have seen the test clips. Only the full-data figure is comparable with it, and both are optimistic.</source>
        <translation>Los diccionarios de esta ejecución han visto los clips de prueba. Solo la cifra de datos completos es comparable con ella, y ambas son optimistas.</translation>
    </message>
    <message>
        <source>This run uses random folds, so the figures for those are comparable with it. Artists on both sides of a fold flatter them all.</source>
        <translation>Esta ejecución usa pliegues aleatorios, así que es comparable con las cifras obtenidas con ellos. Los artistas presentes a ambos lados de un pliegue las inflan todas.</translation>
    </message>
    <message>
        <source>It is a little stricter, as it keeps repeated recordings in one fold.</source>
        <translation>Es algo más estricta, porque mantiene las grabaciones duplicadas en un mismo pliegue.</translation>
    </message>
    <message>
        <source>Random folds</source>
        <translation>Pliegues aleatorios</translation>
    </message>
    <message>
        <source>Fault-filtered split</source>
        <translation>Partición depurada</translation>
    </message>
    <message>
        <source>Sparse features</source>
        <translation>Características dispersas</translation>
    </message>
    <message>
        <source>Timbre, rhythm, pitch</source>
        <translation>Timbre, ritmo, altura</translation>
    </message>
    <message>
        <source>Best not pretrained</source>
        <translation>Mejor sin preentrenar</translation>
    </message>
    <message>
        <source>This run classifies slices of the clips, not whole ones.</source>
        <translation>Esta ejecución clasifica fragmentos de los clips, no clips enteros.</translation>
    </message>
    <message>
        <source>Some clips have other labels than GTZAN gives them.</source>
        <translation>Algunos clips tienen etiquetas distintas de las de GTZAN.</translation>
    </message>
    <message>
        <source>This run tests %1 of the 1000 clips, and not the fault-filtered list.</source>
        <translation>Esta ejecución prueba %1 de los 1000 clips, y no la lista depurada (fault-filtered).</translation>
    </message>
    <message>
        <source>compare needs at least two runs</source>
        <translation>compare necesita al menos dos ejecuciones</translation>
    </message>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>Punto %1 de %2: %3</translation>
    </message>
    <message>
        <source>every point of the sweep failed</source>
        <translation>fallaron todos los puntos del barrido</translation>
    </message>
    <message>
        <source>Shard %1 is done (tracks: %2, folds: %3). The same command without --shard assembles the result.</source>
        <translation>El fragmento %1 ha terminado (pistas: %2, pliegues: %3). El mismo comando sin --shard reúne el resultado.</translation>
    </message>
    <message>
        <source>Wrote the script. Submit its jobs with: %1</source>
        <translation>Se escribió el script. Envíe sus trabajos con: %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>%1, atom %2</source>
        <translation>%1, átomo %2</translation>
    </message>
    <message>
        <source>Open a collection of audio to see how it is used.</source>
        <translation>Abra una colección de audio para ver cómo se usa.</translation>
    </message>
    <message>
        <source>No track of the collection uses it.</source>
        <translation>Ninguna pista de la colección lo usa.</translation>
    </message>
    <message numerus="yes">
        <source>Used in %Ln frame(s)</source>
        <translation>
            <numerusform>Usado en %Ln trama</numerusform>
            <numerusform>Usado en %Ln tramas</numerusform>
        </translation>
    </message>
    <message>
        <source>No class</source>
        <translation>Sin clase</translation>
    </message>
    <message>
        <source>Atoms by class, the most used first</source>
        <translation>Átomos por clase, los más usados primero</translation>
    </message>
    <message>
        <source>Atoms by class</source>
        <translation>Átomos por clase</translation>
    </message>
    <message>
        <source>Level (dB)</source>
        <translation>Nivel (dB)</translation>
    </message>
    <message>
        <source>Atom %1, %L2 Hz: %L3 dB</source>
        <translation>Átomo %1, %L2 Hz: %L3 dB</translation>
    </message>
    <message>
        <source>%1 takes %2 of its atoms from the dictionary of %3</source>
        <translation>%1 toma el %2 de sus átomos del diccionario de %3</translation>
    </message>
    <message>
        <source>The dataset&apos;s own</source>
        <translation>Los del conjunto de datos</translation>
    </message>
    <message>
        <source>%1 (automatic)</source>
        <translation>%1 (automático)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Save the experiment as</source>
        <translation>Guardar el experimento como</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>experimento</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>The command line is on the clipboard.</source>
        <translation>La línea de comandos está en el portapapeles.</translation>
    </message>
    <message>
        <source>Save experiment…</source>
        <translation>Guardar experimento…</translation>
    </message>
    <message>
        <source>Writes a file that the window and bellbird-cli both open.</source>
        <translation>Escribe un archivo que abren tanto la ventana como bellbird-cli.</translation>
    </message>
    <message>
        <source>Copy as command line</source>
        <translation>Copiar como línea de comandos</translation>
    </message>
    <message>
        <source>Copies a command for a terminal that gives the same result.</source>
        <translation>Copia un comando de terminal que da el mismo resultado.</translation>
    </message>
    <message>
        <source>Write a Slurm script…</source>
        <translation>Escribir script de Slurm…</translation>
    </message>
    <message>
        <source>Writes a script that spreads the work over a cluster.</source>
        <translation>Escribe un script que reparte el trabajo en un clúster.</translation>
    </message>
    <message>
        <source>Save or copy</source>
        <translation>Guardar o copiar</translation>
    </message>
    <message>
        <source>%1, logarithmic</source>
        <translation>%1, escala logarítmica</translation>
    </message>
    <message>
        <source>%1: %2 of tracks</source>
        <translation>%1: %2 de las pistas</translation>
    </message>
    <message>
        <source>%1: %2 of tracks (best, chosen on the test folds)</source>
        <translation>%1: %2 de las pistas (mejor punto, elegido con los pliegues de prueba)</translation>
    </message>
    <message>
        <source>%1: %2 of windows</source>
        <translation>%1: %2 de las ventanas</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Exportar %1</translation>
    </message>
    <message>
        <source>%1 (true)</source>
        <translation>%1 (real)</translation>
    </message>
    <message>
        <source>Probability (%)</source>
        <translation>Probabilidad (%)</translation>
    </message>
    <message>
        <source>Likeliest classes</source>
        <translation>Clases más probables</translation>
    </message>
    <message>
        <source>This run: %1, with a 95 % interval of %2</source>
        <translation>Esta ejecución: %1, con un intervalo del 95 % de %2</translation>
    </message>
    <message>
        <source>%1, pretrained</source>
        <translation>%1, preentrenado</translation>
    </message>
    <message>
        <source>The published figures are for the lossless clips. Pretrained methods have learnt from much other music.</source>
        <translation>Las cifras publicadas corresponden a los clips sin pérdida. Los métodos preentrenados han aprendido de mucha otra música.</translation>
    </message>
    <message>
        <source>What can be compared</source>
        <translation>Qué se puede comparar</translation>
    </message>
    <message>
        <source>Hollow bars follow another protocol, and cannot be compared with this run</source>
        <translation>Las barras huecas siguen otro protocolo y no son comparables con esta ejecución</translation>
    </message>
    <message>
        <source>Accuracy per clip (%)</source>
        <translation>Exactitud por clip (%)</translation>
    </message>
    <message>
        <source>%1 against the rest: AUC %2</source>
        <translation>%1 frente al resto: AUC %2</translation>
    </message>
    <message>
        <source>A curve needs test tracks both of this class and of others.</source>
        <translation>Una curva necesita pistas de prueba de esta clase y de otras.</translation>
    </message>
    <message>
        <source>Only one class was tested, so there are no curves.</source>
        <translation>Solo se probó una clase, así que no hay curvas.</translation>
    </message>
    <message>
        <source>Each class against the rest: mean AUC %1</source>
        <translation>Cada clase frente al resto: AUC media %1</translation>
    </message>
    <message>
        <source>The %1 weakest are named</source>
        <translation>Se nombran las %1 peores</translation>
    </message>
    <message>
        <source>%1, from a probability of %2: finds %3, with %4 false alarms</source>
        <translation>%1, desde una probabilidad de %2: detecta el %3, con un %4 de falsas alarmas</translation>
    </message>
    <message>
        <source>Calibration error %1. Under the diagonal it is too sure.</source>
        <translation>Error de calibración %1. Bajo la diagonal hay exceso de confianza.</translation>
    </message>
    <message>
        <source>Claimed %1, right %2 (%3); predictions: %4</source>
        <translation>Confianza %1, aciertos %2 (%3); predicciones: %4</translation>
    </message>
    <message>
        <source>False positive rate (%)</source>
        <translation>Tasa de falsos positivos (%)</translation>
    </message>
    <message>
        <source>True positive rate (%)</source>
        <translation>Tasa de verdaderos positivos (%)</translation>
    </message>
    <message>
        <source>Probability of the label (%)</source>
        <translation>Probabilidad de la etiqueta (%)</translation>
    </message>
    <message>
        <source>Accuracy, with 95 % interval (%)</source>
        <translation>Exactitud, con intervalo del 95 % (%)</translation>
    </message>
    <message>
        <source>Best single model</source>
        <translation>Mejor modelo individual</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which does not include %3</source>
        <translation>%1 es «%2», que no incluye %3</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, and not %3</source>
        <translation>%1 es «%2», y no %3</translation>
    </message>
    <message>
        <source>there is only one member, so nothing is combined</source>
        <translation>solo hay un miembro, así que no se combina nada</translation>
    </message>
    <message>
        <source>there is only one subspace</source>
        <translation>solo hay un subespacio</translation>
    </message>
    <message>
        <source>the data has feature files or is not audio</source>
        <translation>los datos tienen archivos de características o no son audio</translation>
    </message>
    <message>
        <source>no subspace is extracted from audio</source>
        <translation>no se extrae ningún subespacio del audio</translation>
    </message>
    <message>
        <source>without excludes %1 from every subspace</source>
        <translation>without excluye %1 de todos los subespacios</translation>
    </message>
    <message>
        <source>a test set is supplied</source>
        <translation>se ha indicado un conjunto de prueba aparte</translation>
    </message>
    <message>
        <source>train fits all of the data and evaluates nothing</source>
        <translation>train entrena con todos los datos y no evalúa nada</translation>
    </message>
    <message>
        <source>its file names match both %1 and %2; open the table together with the one directory that it describes</source>
        <translation>sus nombres de archivo coinciden tanto con %1 como con %2; abra la tabla junto con el único directorio que describe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression: %2</source>
        <translation>«%1» no es una expresión regular válida: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a position: 1 for the first, -1 for the last</source>
        <translation>«%1» necesita una posición: 1 para la primera, -1 para la última</translation>
    </message>
    <message>
        <source>column &quot;%1&quot;</source>
        <translation>columna «%1»</translation>
    </message>
    <message>
        <source>tag &quot;%1&quot;</source>
        <translation>tag «%1»</translation>
    </message>
    <message>
        <source>directory level %1</source>
        <translation>nivel de directorio %1</translation>
    </message>
    <message>
        <source>part %1 of the file name</source>
        <translation>parte %1 del nombre de archivo</translation>
    </message>
    <message>
        <source>file name pattern %1</source>
        <translation>patrón de nombre de archivo %1</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aleatorios</translation>
    </message>
    <message>
        <source>supplied test set</source>
        <translation>conjunto de prueba aparte</translation>
    </message>
    <message>
        <source>no artist is known</source>
        <translation>no se conoce ningún artista</translation>
    </message>
    <message>
        <source>%1: the data has several plausible sources. Select one:</source>
        <translation>%1: los datos tienen varias fuentes plausibles. Seleccione una:</translation>
    </message>
    <message>
        <source>%1 is an input and would be replaced; choose another output path</source>
        <translation>%1 es una entrada y se reemplazaría; elija otra ruta de salida</translation>
    </message>
    <message>
        <source>computed from the notes</source>
        <translation>calculadas a partir de las notas</translation>
    </message>
    <message>
        <source>computed from the audio</source>
        <translation>calculadas a partir del audio</translation>
    </message>
    <message>
        <source>none</source>
        <translation>no hay</translation>
    </message>
    <message>
        <source>lists %1</source>
        <translation>listas %1</translation>
    </message>
    <message>
        <source>invalid JSON near character %1; expected one complete object per line</source>
        <translation>JSON no válido cerca del carácter %1; se esperaba un objeto completo por línea</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>se esperaba un objeto JSON</translation>
    </message>
    <message>
        <source>JSON values are nested more than %1 levels deep</source>
        <translation>los valores JSON están anidados a más de %1 niveles</translation>
    </message>
    <message>
        <source>the key %1 is longer than %2 bytes</source>
        <translation>la clave %1 ocupa más de %2 bytes</translation>
    </message>
    <message>
        <source>%1 lines have %2 distinct keys; expected the same keys on most lines</source>
        <translation>%1 líneas tienen %2 claves distintas; se esperaban las mismas claves en la mayoría de las líneas</translation>
    </message>
    <message>
        <source>the JSON objects have no values</source>
        <translation>los objetos JSON no tienen valores</translation>
    </message>
    <message>
        <source>the playlist has no entries</source>
        <translation>la lista de reproducción no tiene entradas</translation>
    </message>
    <message>
        <source>a gzipped .npy file is not supported; decompress it</source>
        <translation>no se admite un archivo .npy comprimido con gzip; descomprímalo</translation>
    </message>
    <message>
        <source>.npy version %1 is not supported; expected 1 to 3</source>
        <translation>no se admite la versión %1 de .npy; se esperaba de 1 a 3</translation>
    </message>
    <message>
        <source>invalid .npy header length: %1 bytes</source>
        <translation>longitud de cabecera .npy no válida: %1 bytes</translation>
    </message>
    <message>
        <source>the .npy header has no valid field &quot;%1&quot;</source>
        <translation>la cabecera .npy no tiene un campo «%1» válido</translation>
    </message>
    <message>
        <source>structured arrays are not supported; save a plain numeric array</source>
        <translation>no se admiten arrays estructurados; guarde un array numérico simple</translation>
    </message>
    <message>
        <source>object arrays are pickled and are not supported; convert with astype(float) or astype(str) before saving</source>
        <translation>los arrays de objetos se serializan con pickle y no se admiten; conviértalos con astype(float) o astype(str) antes de guardar</translation>
    </message>
    <message>
        <source>dtype %1 is not supported; expected booleans, integers, real numbers or strings</source>
        <translation>no se admite el dtype %1; se esperaban booleanos, enteros, números reales o cadenas</translation>
    </message>
    <message>
        <source>an array of shape (%1) has no rows or no columns</source>
        <translation>un array de forma (%1) no tiene filas o no tiene columnas</translation>
    </message>
    <message>
        <source>shape (%1) requires %2 bytes of data, and the file has %3</source>
        <translation>la forma (%1) requiere %2 bytes de datos, y el archivo tiene %3</translation>
    </message>
    <message>
        <source>unsupported format: %1. Tables are read from CSV, ARFF, SOMLib, libsvm, Excel .xlsx, NumPy .npy, JSON Lines and M3U files</source>
        <translation>formato no admitido: %1. Las tablas se leen de archivos CSV, ARFF, SOMLib, libsvm, Excel .xlsx, NumPy .npy, JSON Lines y M3U</translation>
    </message>
    <message>
        <source>unrecognised binary data</source>
        <translation>datos binarios no reconocidos</translation>
    </message>
    <message>
        <source>Git LFS pointer (run &quot;git lfs pull&quot; to fetch the data)</source>
        <translation>puntero de Git LFS (ejecute «git lfs pull» para obtener los datos)</translation>
    </message>
    <message>
        <source>part &quot;%1&quot;: %2</source>
        <translation>parte «%1»: %2</translation>
    </message>
    <message>
        <source>the package has no workbook</source>
        <translation>el paquete no contiene ningún libro</translation>
    </message>
    <message>
        <source>the workbook has no visible worksheet with values</source>
        <translation>el libro no tiene ninguna hoja visible con valores</translation>
    </message>
    <message>
        <source>the worksheets %1 each hold a table; hide all but one, or save each as a file</source>
        <translation>las hojas %1 contienen una tabla cada una; oculte todas menos una o guarde cada una como archivo</translation>
    </message>
    <message>
        <source>invalid cell reference &quot;%1&quot;</source>
        <translation>referencia de celda «%1» no válida</translation>
    </message>
    <message>
        <source>the formula in cell %1 has no stored result; open the workbook in a spreadsheet application and save it</source>
        <translation>la fórmula de la celda %1 no tiene un resultado guardado; abra el libro en una aplicación de hojas de cálculo y guárdelo</translation>
    </message>
    <message>
        <source>invalid shared string index &quot;%1&quot;</source>
        <translation>índice de cadena compartida «%1» no válido</translation>
    </message>
    <message>
        <source>the worksheet exceeds the limit of %L1 cells or %2 MB of text; save it as CSV</source>
        <translation>la hoja supera el límite de %L1 celdas o %2 MB de texto; guárdela como CSV</translation>
    </message>
    <message>
        <source>the ZIP directory is missing or invalid; the file may be truncated</source>
        <translation>el directorio ZIP falta o no es válido; puede que el archivo esté truncado</translation>
    </message>
    <message>
        <source>the ZIP entry &quot;%1&quot; is missing; the file may be truncated</source>
        <translation>falta la entrada ZIP «%1»; puede que el archivo esté truncado</translation>
    </message>
    <message>
        <source>the ZIP entry &quot;%1&quot; is larger than the limit of %2 MB</source>
        <translation>la entrada ZIP «%1» supera el límite de %2 MB</translation>
    </message>
    <message>
        <source>the ZIP entry &quot;%1&quot; cannot be decompressed or fails its checksum</source>
        <translation>la entrada ZIP «%1» no se puede descomprimir o su suma de comprobación no coincide</translation>
    </message>
    <message>
        <source>row %1 has no values</source>
        <translation>la fila %1 no tiene valores</translation>
    </message>
    <message>
        <source>it is joined to %1 by row order, but their empty rows are at different positions</source>
        <translation>se une a %1 por el orden de las filas, pero sus filas vacías están en posiciones distintas</translation>
    </message>
    <message>
        <source>the sweep was not stored, because the point in %1 has now failed; use --overwrite to replace the earlier result</source>
        <translation>el barrido no se guardó porque esta vez falló el punto de %1; use --overwrite para reemplazar el resultado anterior</translation>
    </message>
    <message>
        <source>the result was not stored, because the data has changed since %1 was written; use --overwrite to replace the earlier result</source>
        <translation>el resultado no se guardó porque los datos han cambiado desde que se escribió %1; use --overwrite para reemplazar el resultado anterior</translation>
    </message>
    <message>
        <source>%1 is not a stored run or sweep and would be replaced; choose another output directory</source>
        <translation>%1 no es una ejecución ni un barrido guardados y se reemplazaría; elija otro directorio de salida</translation>
    </message>
    <message>
        <source>%1; use --overwrite to replace it</source>
        <translation>%1; use --overwrite para reemplazarlo</translation>
    </message>
    <message>
        <source>%1 holds the result of a different run or sweep; use --overwrite to replace it, or choose another output directory</source>
        <translation>%1 contiene el resultado de otra ejecución u otro barrido; use --overwrite para reemplazarlo o elija otro directorio de salida</translation>
    </message>
    <message>
        <source>the setting %1 has no effect: %2</source>
        <translation>el ajuste %1 no tiene efecto: %2</translation>
    </message>
    <message>
        <source>The best point is chosen on the test folds, so its score is optimistic.</source>
        <translation>El mejor punto se elige con los pliegues de prueba, así que su puntuación es optimista.</translation>
    </message>
    <message>
        <source>%1 is an input, which is never replaced. Nothing was saved; choose another name.</source>
        <translation>%1 es una entrada, que nunca se reemplaza. No se guardó nada; elija otro nombre.</translation>
    </message>
</context>
<context>
    <name>bellbird::TickGrid</name>
    <message>
        <source>ticked</source>
        <translation>marcado</translation>
    </message>
    <message>
        <source>not ticked</source>
        <translation>sin marcar</translation>
    </message>
</context>
<context>
    <name>bellbird::WaveformPlot</name>
    <message>
        <source>Waveform</source>
        <translation>Forma de onda</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: de %2 a %3</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::AtomsTab</name>
    <message>
        <source>Atoms</source>
        <translation>Átomos</translation>
    </message>
    <message>
        <source>Spectrum of the atom</source>
        <translation>Espectro del átomo</translation>
    </message>
    <message>
        <source>Use by class</source>
        <translation>Uso por clase</translation>
    </message>
    <message>
        <source>Moments that use it most</source>
        <translation>Momentos que más lo usan</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Diccionario</translation>
    </message>
    <message>
        <source>The class whose atoms are shown</source>
        <translation>La clase cuyos átomos se muestran</translation>
    </message>
    <message>
        <source>Order of the atoms</source>
        <translation>Orden de los átomos</translation>
    </message>
    <message>
        <source>Most used first</source>
        <translation>Más usados primero</translation>
    </message>
    <message>
        <source>Most selective first</source>
        <translation>Más selectivos primero</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Por número</translation>
    </message>
    <message>
        <source>Use is counted in frames. An atom is selective if one class has most of its use.</source>
        <translation>El uso se cuenta en tramas. Un átomo es selectivo si una clase concentra la mayor parte de su uso.</translation>
    </message>
    <message>
        <source>The second of each track in which the greatest share of frames uses the atom. Click one, or press Enter, to hear it.</source>
        <translation>El segundo de cada pista en que la mayor proporción de tramas usa el átomo. Haga clic en uno o pulse Intro para oírlo.</translation>
    </message>
    <message>
        <source>Play the atom</source>
        <translation>Oír el átomo</translation>
    </message>
    <message>
        <source>A steady sound with this spectrum. Enter or a double click in the gallery plays it too.</source>
        <translation>Un sonido continuo con este espectro. También suena con Intro o un doble clic en la galería.</translation>
    </message>
    <message>
        <source>Level (dB)</source>
        <translation>Nivel (dB)</translation>
    </message>
    <message>
        <source>Dashed: what the atom subtracts</source>
        <translation>Línea discontinua: lo que el átomo resta</translation>
    </message>
    <message>
        <source>%L1 Hz: %L2 dB</source>
        <translation>%L1 Hz: %L2 dB</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Share of frames (%)</source>
        <translation>Proporción de tramas (%)</translation>
    </message>
    <message>
        <source>Atom %1</source>
        <translation>Átomo %1</translation>
    </message>
    <message>
        <source>Making the sound</source>
        <translation>Generando el sonido</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::AttributesView</name>
    <message>
        <source>Attributes</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Histogram by class</source>
        <translation>Histograma por clase</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Subspace</source>
        <translation>Subespacio</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>%L1 (%2)</source>
        <translation>%L1 (%2)</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Faltantes</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Distintos</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Únicos</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Desviación estándar</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 días</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>no class</source>
        <translation>sin clase</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::AuditView</name>
    <message>
        <source>A model can learn the format in place of the music. Get all classes from one kind of source, or convert every file to the poorest format.</source>
        <translation>Un modelo puede aprender el formato en vez de la música. Obtenga todas las clases de un mismo tipo de fuente o convierta todos los archivos al formato de menor calidad.</translation>
    </message>
    <message>
        <source>At most one label is right. Listen, then keep that copy or relabel the others.</source>
        <translation>A lo sumo una etiqueta es correcta. Escuche y luego conserve esa copia o reetiquete las demás.</translation>
    </message>
    <message>
        <source>Exclude all with conflicting labels</source>
        <translation>Excluir todo lo que tenga etiquetas en conflicto</translation>
    </message>
    <message>
        <source>No experiment uses this file. Replace it, or exclude it to clear the finding.</source>
        <translation>Ningún experimento usa este archivo. Reemplácelo o exclúyalo para resolver el hallazgo.</translation>
    </message>
    <message>
        <source>Exclude the unreadable files</source>
        <translation>Excluir los archivos ilegibles</translation>
    </message>
    <message>
        <source>Silence says nothing about a class. A file that is silent throughout is never used.</source>
        <translation>El silencio no dice nada de una clase. Un archivo en completo silencio nunca se usa.</translation>
    </message>
    <message>
        <source>Exclude the silent tracks</source>
        <translation>Excluir las pistas en silencio</translation>
    </message>
    <message>
        <source>Exclude the short tracks</source>
        <translation>Excluir las pistas cortas</translation>
    </message>
    <message>
        <source>What could be read of this file is used.</source>
        <translation>Se usa lo que se pudo leer de este archivo.</translation>
    </message>
    <message>
        <source>Exclude the damaged files</source>
        <translation>Excluir los archivos dañados</translation>
    </message>
    <message>
        <source>Give them a label to use them.</source>
        <translation>Asígneles una etiqueta para usarlas.</translation>
    </message>
    <message>
        <source>Exclude all without a label</source>
        <translation>Excluir todo lo que no tenga etiqueta</translation>
    </message>
    <message>
        <source>So few examples are hard to learn, and their score is unsure. Add more, move them to another class, or exclude them.</source>
        <translation>Con tan pocos ejemplos es difícil aprender, y su puntuación es incierta. Añada más, muévalos a otra clase o exclúyalos.</translation>
    </message>
    <message>
        <source>Exclude the rare classes</source>
        <translation>Excluir las clases escasas</translation>
    </message>
    <message>
        <source>Repeats stay in one fold unless grouping is turned off, but each copy still counts.</source>
        <translation>Los duplicados quedan en un mismo pliegue, salvo que se desactive la agrupación, pero cada copia sigue contando.</translation>
    </message>
    <message>
        <source>Exclude the repeats, keeping one of each</source>
        <translation>Excluir los duplicados y conservar uno de cada</translation>
    </message>
    <message>
        <source>Clipping adds distortion. Many loud releases have some, so listen before you exclude.</source>
        <translation>La saturación añade distorsión. Es común en grabaciones de volumen alto, así que escuche antes de excluir.</translation>
    </message>
    <message>
        <source>Exclude the clipped tracks</source>
        <translation>Excluir las pistas saturadas</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>A short track gives less reliable features. One under 0.05 s is never used.</source>
        <translation>Una pista corta da características menos fiables. Las de menos de 0,05 s nunca se usan.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Quick fixes</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>In this finding</source>
        <translation>En este hallazgo</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Keep only this</source>
        <translation>Dejar solo esta</translation>
    </message>
    <message>
        <source>The audit found nothing</source>
        <translation>La auditoría no encontró nada</translation>
    </message>
    <message>
        <source>It looks for unreadable, silent, clipped and short files, repeats, conflicting labels, rare classes, and formats that give the class away.</source>
        <translation>Busca archivos ilegibles, en silencio, saturados y cortos, duplicados, etiquetas en conflicto, clases escasas y formatos que delatan la clase.</translation>
    </message>
    <message>
        <source>Kind of finding</source>
        <translation>Tipo de hallazgo</translation>
    </message>
    <message>
        <source>Plays the selected track. Repeats start at the same moment of the music.</source>
        <translation>Reproduce la pista seleccionada. Los duplicados empiezan en el mismo momento de la música.</translation>
    </message>
    <message>
        <source>Excludes the other copies.</source>
        <translation>Excluye las demás copias.</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Todos los hallazgos</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::AxisEditor</name>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Swept setting</source>
        <translation>Ajuste del barrido</translation>
    </message>
    <message>
        <source>Do not sweep this setting</source>
        <translation>No barrer este ajuste</translation>
    </message>
    <message>
        <source>On the command line: %1</source>
        <translation>En la línea de comandos: %1</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Valores de %1</translation>
    </message>
    <message>
        <source>Values with commas between them, and a point for decimals. One that holds commas stands in double quotes. Each is %1.</source>
        <translation>Valores separados por comas, con punto decimal. Los que contienen comas van entre comillas dobles. Cada uno es %1.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::CacheDialog</name>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Size limit</source>
        <translation>Límite de tamaño</translation>
    </message>
    <message>
        <source>Above this size, the results that have gone unused for longest are deleted.</source>
        <translation>Por encima de este tamaño se eliminan los resultados que llevan más tiempo sin usarse.</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>Set limit</source>
        <translation>Fijar límite</translation>
    </message>
    <message>
        <source>Clear cache</source>
        <translation>Vaciar caché</translation>
    </message>
    <message>
        <source>Features, dictionaries and finished folds are kept, so that work need not be done twice. Clearing them loses no audio, experiment, run or model.</source>
        <translation>Se conservan las características, los diccionarios y los pliegues terminados para no repetir trabajo. Al borrarlos no se pierde ningún audio, experimento, ejecución ni modelo.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>No cache is in use.</source>
        <translation>No se usa ninguna caché.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Commands</name>
    <message>
        <source>Open folder…</source>
        <translation>Abrir carpeta…</translation>
    </message>
    <message>
        <source>Open a folder with a subfolder per class</source>
        <translation>Abrir una carpeta con una subcarpeta por clase</translation>
    </message>
    <message>
        <source>Open folder without labels…</source>
        <translation>Abrir carpeta sin etiquetas…</translation>
    </message>
    <message>
        <source>Open a folder, and choose its classes afterwards</source>
        <translation>Abrir una carpeta y elegir sus clases después</translation>
    </message>
    <message>
        <source>Open files…</source>
        <translation>Abrir archivos…</translation>
    </message>
    <message>
        <source>Open data, an experiment or a run</source>
        <translation>Abrir datos, un experimento o una ejecución</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Probar la demo</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Add to the data</source>
        <translation>Añadir a los datos</translation>
    </message>
    <message>
        <source>Test on a folder…</source>
        <translation>Probar con carpeta…</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>Conjunto de prueba</translation>
    </message>
    <message>
        <source>Test on files…</source>
        <translation>Probar con archivos…</translation>
    </message>
    <message>
        <source>Remove the test set</source>
        <translation>Quitar conjunto de prueba</translation>
    </message>
    <message>
        <source>Extract features…</source>
        <translation>Extraer características…</translation>
    </message>
    <message>
        <source>Set up experiment…</source>
        <translation>Configurar experimento…</translation>
    </message>
    <message>
        <source>Set up a sweep…</source>
        <translation>Configurar barrido…</translation>
    </message>
    <message>
        <source>Learning curve…</source>
        <translation>Curva de aprendizaje…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Runs the experiment, or queues it if another is running.</source>
        <translation>Ejecuta el experimento, o lo pone en cola si hay otro en curso.</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>Entrenar modelo…</translation>
    </message>
    <message>
        <source>Save the model as</source>
        <translation>Guardar el modelo como</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Classify songs…</source>
        <translation>Clasificar canciones…</translation>
    </message>
    <message>
        <source>Choose what to classify</source>
        <translation>Elija qué clasificar</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ComparisonView</name>
    <message>
        <source>Baseline</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Accuracies</source>
        <translation>Exactitudes</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Contrastes</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Cómo leerlo</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Desacuerdos</translation>
    </message>
    <message>
        <source>The run that all the others are tested against.</source>
        <translation>La ejecución con la que se contrastan todas las demás.</translation>
    </message>
    <message>
        <source>Comparing the runs</source>
        <translation>Comparando las ejecuciones</translation>
    </message>
    <message>
        <source>Accuracy, with 95 % interval (%)</source>
        <translation>Exactitud, con intervalo del 95 % (%)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::DataPage</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Atributos</translation>
    </message>
    <message>
        <source>Files and columns</source>
        <translation>Archivos y columnas</translation>
    </message>
    <message>
        <source>Left out, or used only in part</source>
        <translation>Omitidos o usados solo en parte</translation>
    </message>
    <message>
        <source>Drop your music here</source>
        <translation>Suelte aquí su música</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Audit (%L1)</source>
        <translation>Auditoría (%L1)</translation>
    </message>
    <message>
        <source>This music is synthetic. Accuracy on it says nothing about real recordings.</source>
        <translation>Esta música es sintética. La exactitud obtenida con ella no dice nada sobre grabaciones reales.</translation>
    </message>
    <message>
        <source>The format of the files gives some classes away, which can flatter any result. See the audit.</source>
        <translation>El formato de los archivos delata algunas clases, lo que puede inflar cualquier resultado. Vea la auditoría.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>A folder of audio or MIDI files with class subfolders, tags or an annotation table; a list of paths and labels; or feature files. Or drop one song to see its genre.</source>
        <translation>Una carpeta de archivos de audio o MIDI con subcarpetas por clase, tags o una tabla de anotaciones; una lista de rutas y etiquetas; o archivos de características. O suelte una canción para ver su género.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Problemas (%L1)</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::DictionaryView</name>
    <message>
        <source>Atoms</source>
        <translation>Átomos</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Reconstrucción</translation>
    </message>
    <message>
        <source>Open a K-SVD model…</source>
        <translation>Abrir modelo K-SVD…</translation>
    </message>
    <message>
        <source>See and hear the atoms</source>
        <translation>Vea y escuche los átomos</translation>
    </message>
    <message>
        <source>K-SVD learns a dictionary of typical spectra for each class. Learn them from the open collection with the experiment&apos;s settings, or open a trained model.</source>
        <translation>K-SVD aprende un diccionario de espectros típicos para cada clase. Apréndalos de la colección abierta con los ajustes del experimento, o abra un modelo entrenado.</translation>
    </message>
    <message>
        <source>Learn dictionaries</source>
        <translation>Aprender diccionarios</translation>
    </message>
    <message>
        <source>Learn again</source>
        <translation>Reaprender</translation>
    </message>
    <message>
        <source>From the open collection, with the settings of the K-SVD experiment:
%1</source>
        <translation>De la colección abierta, con los ajustes del experimento K-SVD:
%1</translation>
    </message>
    <message>
        <source>Open a collection of audio first.</source>
        <translation>Abra primero una colección de audio.</translation>
    </message>
    <message>
        <source>Learning dictionaries</source>
        <translation>Aprendiendo diccionarios</translation>
    </message>
    <message>
        <source>Open a K-SVD model</source>
        <translation>Abrir un modelo K-SVD</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::DisagreementsTab</name>
    <message>
        <source>This run</source>
        <translation>Esta ejecución</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Clase real</translation>
    </message>
    <message>
        <source>Who is right</source>
        <translation>Quién acierta</translation>
    </message>
    <message>
        <source>This run shares no test track with the baseline.</source>
        <translation>Esta ejecución no comparte pistas de prueba con la referencia.</translation>
    </message>
    <message>
        <source>They disagree on %L1 of %L2 shared tracks. By weight, this run gains %3 and loses %4.</source>
        <translation>Discrepan en %L1 de %L2 pistas compartidas. Por peso, esta ejecución gana %3 y pierde %4.</translation>
    </message>
    <message>
        <source>Their commonest labels differ on %L1 of %L2 shared tracks. In an average repeat, this run gains %L3 and loses %L4.</source>
        <translation>Sus etiquetas más frecuentes difieren en %L1 de %L2 pistas compartidas. En una repetición media, esta ejecución gana %L3 y pierde %L4.</translation>
    </message>
    <message>
        <source>They disagree on %L1 of %L2 shared tracks. This run alone is right on %L3, and the baseline alone on %L4.</source>
        <translation>Discrepan en %L1 de %L2 pistas compartidas. Solo esta ejecución acierta en %L3, y solo la referencia, en %L4.</translation>
    </message>
    <message>
        <source>Run to set against the baseline</source>
        <translation>Ejecución que comparar con la referencia</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Desacuerdos</translation>
    </message>
    <message>
        <source>%1 against the baseline %2</source>
        <translation>%1 frente a la referencia %2</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::EditActions</name>
    <message>
        <source>Save the list</source>
        <translation>Guardar la lista</translation>
    </message>
    <message>
        <source>Replace these files?</source>
        <translation>¿Reemplazar estos archivos?</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Leaves the selection out of every experiment. No file is changed.</source>
        <translation>Deja la selección fuera de todos los experimentos. No se modifica ningún archivo.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Incluir</translation>
    </message>
    <message>
        <source>Takes the excluded ones of the selection back in.</source>
        <translation>Vuelve a incluir los elementos excluidos de la selección.</translation>
    </message>
    <message>
        <source>Relabel…</source>
        <translation>Reetiquetar…</translation>
    </message>
    <message>
        <source>Moves the selection to another class, or a new one. No file is changed.</source>
        <translation>Mueve la selección a otra clase o a una nueva. No se modifica ningún archivo.</translation>
    </message>
    <message>
        <source>Restore labels</source>
        <translation>Restaurar etiquetas</translation>
    </message>
    <message>
        <source>Gives the selection the labels of its source again.</source>
        <translation>Devuelve a la selección sus etiquetas de origen.</translation>
    </message>
    <message>
        <source>Revert all edits</source>
        <translation>Revertir todos los cambios</translation>
    </message>
    <message>
        <source>Save list…</source>
        <translation>Guardar lista…</translation>
    </message>
    <message>
        <source>Saves the data as it is edited, in a list that opens as the same collection.</source>
        <translation>Guarda los datos editados en una lista que se abre como la misma colección.</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Reetiquetar</translation>
    </message>
    <message numerus="yes">
        <source>Choose a class for the %Ln selected item(s), or type a new one.</source>
        <translation>
            <numerusform>Elija una clase para %Ln elemento seleccionado o escriba una nueva.</numerusform>
            <numerusform>Elija una clase para los %Ln elementos seleccionados o escriba una nueva.</numerusform>
        </translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>CSV list</source>
        <translation>Lista CSV</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>ARFF table</source>
        <translation>Tabla ARFF</translation>
    </message>
    <message>
        <source>Save the list as</source>
        <translation>Guardar la lista como</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>editado</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Editor</name>
    <message>
        <source>The edit was taken back: %1</source>
        <translation>Se deshizo el cambio: %1</translation>
    </message>
    <message>
        <source>Nothing would be left. To work with a few, exclude the others.</source>
        <translation>No quedaría nada. Para trabajar con unos pocos elementos, excluya los demás.</translation>
    </message>
    <message numerus="yes">
        <source>exclusion of %Ln item(s)</source>
        <translation>
            <numerusform>exclusión de %Ln elemento</numerusform>
            <numerusform>exclusión de %Ln elementos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>inclusion of %Ln item(s)</source>
        <translation>
            <numerusform>inclusión de %Ln elemento</numerusform>
            <numerusform>inclusión de %Ln elementos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>relabelling of %Ln item(s)</source>
        <translation>
            <numerusform>reetiquetado de %Ln elemento</numerusform>
            <numerusform>reetiquetado de %Ln elementos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>restoring of %Ln label(s)</source>
        <translation>
            <numerusform>restauración de %Ln etiqueta</numerusform>
            <numerusform>restauración de %Ln etiquetas</numerusform>
        </translation>
    </message>
    <message>
        <source>reverting of all edits</source>
        <translation>reversión de todos los cambios</translation>
    </message>
    <message>
        <source>opening of %1</source>
        <translation>apertura de %1</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExperimentDialog</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Set up experiment</source>
        <translation>Configurar experimento</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>All random choices follow from it, so the same seed gives the same result.</source>
        <translation>De ella dependen todas las decisiones aleatorias, así que la misma semilla da el mismo resultado.</translation>
    </message>
    <message>
        <source>Runs the experiment, or queues it if another is running.</source>
        <translation>Ejecuta el experimento, o lo pone en cola si hay otro en curso.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>The sweep cannot run: %1.</source>
        <translation>No se puede ejecutar el barrido: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A sweep of %n run(s)</source>
        <translation>
            <numerusform>Un barrido de %n ejecución</numerusform>
            <numerusform>Un barrido de %n ejecuciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExperimentPage</name>
    <message>
        <source>Stored sweeps</source>
        <translation>Barridos guardados</translation>
    </message>
    <message>
        <source>Drop data on the window to run a new experiment.</source>
        <translation>Suelte datos en la ventana para ejecutar un nuevo experimento.</translation>
    </message>
    <message>
        <source>An experiment needs data</source>
        <translation>Un experimento necesita datos</translation>
    </message>
    <message>
        <source>Drop a folder with a subfolder for each class, then come back to choose a method and watch it learn.</source>
        <translation>Suelte una carpeta con una subcarpeta por clase; luego vuelva para elegir un método y verlo aprender.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Settings and progress</source>
        <translation>Ajustes y progreso</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Barridos</translation>
    </message>
    <message numerus="yes">
        <source>A sweep of %n run(s)</source>
        <translation>
            <numerusform>Un barrido de %n ejecución</numerusform>
            <numerusform>Un barrido de %n ejecuciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Optimistic: under the full-data protocol the dictionaries see the test tracks.</source>
        <translation>Optimista: con el protocolo de datos completos, los diccionarios ven las pistas de prueba.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExplorePage</name>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Dictionaries</source>
        <translation>Diccionarios</translation>
    </message>
    <message>
        <source>What to explore</source>
        <translation>Qué explorar</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ExtractDialog</name>
    <message>
        <source>Compress with gzip</source>
        <translation>Comprimir con gzip</translation>
    </message>
    <message>
        <source>Extract features</source>
        <translation>Extraer características</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Where the files go, one for each set</source>
        <translation>Destino de los archivos, uno por conjunto</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Write the feature files to</source>
        <translation>Escribir los archivos de características en</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extraer</translation>
    </message>
    <message>
        <source>Feature sets</source>
        <translation>Conjuntos de características</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::FilesView</name>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Files are joined by ID. Rows of one group, such as an artist, stay in one fold.</source>
        <translation>Los archivos se unen por ID. Las filas de un mismo grupo, como un artista, quedan en un mismo pliegue.</translation>
    </message>
    <message>
        <source>Columns of the chosen file</source>
        <translation>Columnas del archivo elegido</translation>
    </message>
    <message>
        <source>What does not line up, and columns that are not features</source>
        <translation>Lo que no coincide y las columnas que no son características</translation>
    </message>
    <message>
        <source>%1 (test)</source>
        <translation>%1 (prueba)</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Coinciden</translation>
    </message>
    <message>
        <source>Missing IDs</source>
        <translation>ID faltantes</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ninguna)</translation>
    </message>
    <message>
        <source>another file lacks this ID</source>
        <translation>este ID falta en otro archivo</translation>
    </message>
    <message>
        <source>this file lacks this ID</source>
        <translation>este ID falta en este archivo</translation>
    </message>
    <message>
        <source>Column or ID</source>
        <translation>Columna o ID</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ImportView</name>
    <message>
        <source>Source: %1</source>
        <translation>Fuente: %1</translation>
    </message>
    <message>
        <source>File name pattern…</source>
        <translation>Patrón de nombre de archivo…</translation>
    </message>
    <message>
        <source>File name pattern</source>
        <translation>Patrón de nombre de archivo</translation>
    </message>
    <message>
        <source>A regular expression for the file name without its suffix.
Its first group in parentheses is the value.</source>
        <translation>Una expresión regular para el nombre de archivo sin su extensión.
Su primer grupo entre paréntesis es el valor.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>The data has several plausible sources. Which one should be used? You can change it later on the Data page.</source>
        <translation>Los datos tienen varias fuentes plausibles. ¿Cuál se debe usar? Puede cambiarla más tarde en la página Datos.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::LivePage</name>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Micrófono</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Answers and probabilities</source>
        <translation>Respuestas y probabilidades</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Drop a song</source>
        <translation>Suelte una canción</translation>
    </message>
    <message>
        <source>See its genre unfold as it plays. Many files or a folder give a table, and a saved model takes the place of the built-in one.</source>
        <translation>Vea cómo se revela su género mientras suena. Varios archivos o una carpeta dan una tabla, y un modelo guardado sustituye al integrado.</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Abrir un modelo</translation>
    </message>
    <message>
        <source>Stop listening</source>
        <translation>Dejar de escuchar</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Abrir modelo…</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>No se graba nada.</translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation>Archivos (%L1)</translation>
    </message>
    <message>
        <source>Export the answers</source>
        <translation>Exportar las respuestas</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::LiveSession</name>
    <message>
        <source>Built-in: ten genres</source>
        <translation>Integrado: diez géneros</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Clasificando</translation>
    </message>
    <message>
        <source>Listening to %1</source>
        <translation>Escuchando %1</translation>
    </message>
    <message>
        <source>Following the song</source>
        <translation>Siguiendo la canción</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::MainWindow</name>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Search the table</source>
        <translation>Buscar en la tabla</translation>
    </message>
    <message>
        <source>The run has finished. It is on the Results page.</source>
        <translation>La ejecución ha terminado. Está en la página Resultados.</translation>
    </message>
    <message>
        <source>A run is in progress. Its finished folds are kept, so running it again resumes it.</source>
        <translation>Hay una ejecución en curso. Sus pliegues terminados se conservan, así que se reanudará al volver a ejecutarla.</translation>
    </message>
    <message>
        <source>The runs that wait in the queue will not be made.</source>
        <translation>Las ejecuciones que esperan en la cola no se realizarán.</translation>
    </message>
    <message>
        <source>Your exclusions and new labels have not been saved as a list.</source>
        <translation>Sus exclusiones y nuevas etiquetas no se han guardado como lista.</translation>
    </message>
    <message>
        <source>Quit Bellbird?</source>
        <translation>¿Salir de Bellbird?</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::MapView</name>
    <message>
        <source>Component %1 (%2 of the variance)</source>
        <translation>Componente %1 (%2 de la varianza)</translation>
    </message>
    <message>
        <source>UMAP %1 (no unit)</source>
        <translation>UMAP %1 (sin unidad)</translation>
    </message>
    <message>
        <source>no class</source>
        <translation>sin clase</translation>
    </message>
    <message>
        <source>Draw the map</source>
        <translation>Trazar mapa</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Choose classes to make them stand out.</source>
        <translation>Elija clases para resaltarlas.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>See the whole collection</source>
        <translation>Vea toda la colección</translation>
    </message>
    <message>
        <source>Drop a folder of music or a feature file to see which of its tracks are alike.</source>
        <translation>Suelte una carpeta de música o un archivo de características para ver qué pistas se parecen.</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Componentes principales</translation>
    </message>
    <message>
        <source>Neighbours (UMAP)</source>
        <translation>Vecinos (UMAP)</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>What the map and the neighbours go by. The classes play no part.</source>
        <translation>En qué se basan el mapa y los vecinos. Las clases no intervienen.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Proyección</translation>
    </message>
    <message>
        <source>Principal components keep the greatest differences. UMAP keeps neighbours together, but its gaps and the sizes of its clusters mean little.</source>
        <translation>Las componentes principales conservan las mayores diferencias. UMAP mantiene juntos a los vecinos, pero sus huecos y el tamaño de sus grupos dicen poco.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same map. Trust what stays when it changes.</source>
        <translation>La misma semilla da el mismo mapa. Confíe en lo que se mantiene al cambiarla.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation>Trazando el mapa</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dimension(s)</source>
        <translation>
            <numerusform>%Ln dimensión</numerusform>
            <numerusform>%Ln dimensiones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln track(s) left out</source>
        <translation>
            <numerusform>%Ln pista omitida</numerusform>
            <numerusform>%Ln pistas omitidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::MemberGrid</name>
    <message>
        <source>On the command line: %1</source>
        <translation>En la línea de comandos: %1</translation>
    </message>
    <message>
        <source>Subspaces by learners</source>
        <translation>Subespacios por clasificadores</translation>
    </message>
    <message>
        <source>Tick the models to train, or click a heading</source>
        <translation>Marque los modelos que entrenar o haga clic en un encabezado</translation>
    </message>
    <message numerus="yes">
        <source>%n ticked</source>
        <translation>
            <numerusform>%n marcado</numerusform>
            <numerusform>%n marcados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Microphone</name>
    <message>
        <source>There is no microphone.</source>
        <translation>No hay micrófono.</translation>
    </message>
    <message>
        <source>The microphone “%1” cannot be used.</source>
        <translation>No se puede usar el micrófono «%1».</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::NeighbourList</name>
    <message>
        <source>Nearest neighbours</source>
        <translation>Vecinos más cercanos</translation>
    </message>
    <message>
        <source>Show track</source>
        <translation>Ver pista</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Nearest in the standardised features, which no map can show exactly. Choose a track to hear it, and double-click it to see its own neighbours.</source>
        <translation>Los más cercanos según las características estandarizadas, que ningún mapa muestra con exactitud. Elija una pista para oírla y haga doble clic para ver sus propios vecinos.</translation>
    </message>
    <message>
        <source>Shows the track beside the chosen neighbour.</source>
        <translation>Muestra la pista junto al vecino elegido.</translation>
    </message>
    <message>
        <source>Click a point to list what is most like it. A track plays when it is clicked.</source>
        <translation>Haga clic en un punto para listar lo más parecido. Las pistas suenan al hacer clic en ellas.</translation>
    </message>
    <message>
        <source>Finding neighbours</source>
        <translation>Buscando vecinos</translation>
    </message>
    <message>
        <source>Of the same class: %L1 of %L2</source>
        <translation>De la misma clase: %L1 de %L2</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::OverviewTab</name>
    <message>
        <source>All dictionaries</source>
        <translation>Todos los diccionarios</translation>
    </message>
    <message>
        <source>Use of each dictionary (%)</source>
        <translation>Uso de cada diccionario (%)</translation>
    </message>
    <message>
        <source>The atoms were learnt from these tracks</source>
        <translation>Los átomos se aprendieron de estas pistas</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Diccionario</translation>
    </message>
    <message>
        <source>Class of the tracks</source>
        <translation>Clase de las pistas</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Player</name>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>No track chosen</source>
        <translation>Ninguna pista elegida</translation>
    </message>
    <message>
        <source>%1 cannot be played: %2</source>
        <translation>No se puede reproducir %1: %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ProgressView</name>
    <message>
        <source>Accuracy so far (%)</source>
        <translation>Exactitud hasta ahora (%)</translation>
    </message>
    <message>
        <source>Accuracy so far</source>
        <translation>Exactitud hasta ahora</translation>
    </message>
    <message>
        <source>No fold tested yet</source>
        <translation>Aún no se ha probado ningún pliegue</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::QueueView</name>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Falló: %1</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Cola</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Takes the selected job out of the queue, and cancels it if it is running.</source>
        <translation>Quita de la cola el trabajo seleccionado y lo cancela si está en curso.</translation>
    </message>
    <message>
        <source>Cancel all</source>
        <translation>Cancelar todo</translation>
    </message>
    <message>
        <source>Cancels the running job and empties the queue. Finished folds stay in the cache.</source>
        <translation>Cancela el trabajo en curso y vacía la cola. Los pliegues terminados quedan en la caché.</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ReconstructionTab</name>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Reconstrucción</translation>
    </message>
    <message>
        <source>Error over time</source>
        <translation>Error en el tiempo</translation>
    </message>
    <message>
        <source>The error is the energy of what the code misses, as a share of the energy of the scaled frames.</source>
        <translation>El error es la energía de lo que el código no capta, como proporción de la energía de las tramas escaladas.</translation>
    </message>
    <message>
        <source>Start of the excerpt</source>
        <translation>Inicio del extracto</translation>
    </message>
    <message>
        <source>A long track is rebuilt %1 seconds at a time.</source>
        <translation>Una pista larga se reconstruye en tramos de %1 segundos.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Another song…</source>
        <translation>Otra canción…</translation>
    </message>
    <message>
        <source>Choose a song to rebuild</source>
        <translation>Elija una canción para reconstruirla</translation>
    </message>
    <message>
        <source>Play the original</source>
        <translation>Oír original</translation>
    </message>
    <message>
        <source>The recording itself</source>
        <translation>La grabación misma</translation>
    </message>
    <message>
        <source>Play its frames</source>
        <translation>Oír sus tramas</translation>
    </message>
    <message>
        <source>The original&apos;s frames, made into sound in the same way as the reconstruction. What this lacks is lost by the transform and not by the dictionaries.</source>
        <translation>Las tramas del original, convertidas en sonido igual que la reconstrucción. Lo que aquí falta se pierde por la transformada, no por los diccionarios.</translation>
    </message>
    <message>
        <source>Play the reconstruction</source>
        <translation>Oír reconstrucción</translation>
    </message>
    <message>
        <source>The frames as the atoms render them</source>
        <translation>Las tramas tal como las representan los átomos</translation>
    </message>
    <message>
        <source>No track chosen</source>
        <translation>Ninguna pista elegida</translation>
    </message>
    <message>
        <source>Rebuilding %1</source>
        <translation>Reconstruyendo %1</translation>
    </message>
    <message>
        <source>Error (%)</source>
        <translation>Error (%)</translation>
    </message>
    <message>
        <source>Error %1</source>
        <translation>Error %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln atom(s) used</source>
        <translation>
            <numerusform>%Ln átomo usado</numerusform>
            <numerusform>%Ln átomos usados</numerusform>
        </translation>
    </message>
    <message>
        <source>The atoms were learnt from this track too</source>
        <translation>Los átomos se aprendieron también de esta pista</translation>
    </message>
    <message>
        <source>The atoms were learnt without this file</source>
        <translation>Los átomos se aprendieron sin este archivo</translation>
    </message>
    <message>
        <source>Frames of the original</source>
        <translation>Tramas del original</translation>
    </message>
    <message>
        <source>Making the sound</source>
        <translation>Generando el sonido</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::ResultsPage</name>
    <message>
        <source>No results yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Run an experiment to see its confusion matrix and accuracy here, or drop a saved run.</source>
        <translation>Ejecute un experimento para ver aquí su matriz de confusión y su exactitud, o suelte una ejecución guardada.</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Lists the stored runs.</source>
        <translation>Lista las ejecuciones guardadas.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparar…</translation>
    </message>
    <message>
        <source>Tests whether runs really differ, and shows where.</source>
        <translation>Contrasta si las ejecuciones difieren de verdad y muestra dónde.</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Guardar informe…</translation>
    </message>
    <message>
        <source>Writes the run as one HTML page that needs no other file.</source>
        <translation>Escribe la ejecución como una página HTML que no necesita otros archivos.</translation>
    </message>
    <message>
        <source>Save run…</source>
        <translation>Guardar ejecución…</translation>
    </message>
    <message>
        <source>Writes the run as a file that others can open.</source>
        <translation>Escribe la ejecución como un archivo que otros pueden abrir.</translation>
    </message>
    <message>
        <source>Use its settings</source>
        <translation>Usar sus ajustes</translation>
    </message>
    <message>
        <source>Makes this run&apos;s method and settings the current experiment.</source>
        <translation>Convierte el método y los ajustes de esta ejecución en el experimento actual.</translation>
    </message>
    <message>
        <source>The settings of %1 are in place.</source>
        <translation>Se aplicaron los ajustes de %1.</translation>
    </message>
    <message>
        <source>Use in Live</source>
        <translation>Usar en vivo</translation>
    </message>
    <message>
        <source>Trains this run&apos;s method on all its data.</source>
        <translation>Entrena el método de esta ejecución con todos sus datos.</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Reenlazar…</translation>
    </message>
    <message>
        <source>Finds the run&apos;s data in the folder that it has moved to.</source>
        <translation>Busca los datos de la ejecución en la carpeta a la que se movieron.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>This is the best point of a sweep, chosen on the test folds, so its score is optimistic.</source>
        <translation>Este es el mejor punto de un barrido, elegido con los pliegues de prueba, así que su puntuación es optimista.</translation>
    </message>
    <message>
        <source>This run&apos;s data is no longer at %1</source>
        <translation>Los datos de esta ejecución ya no están en %1</translation>
    </message>
    <message>
        <source>Save the run as</source>
        <translation>Guardar la ejecución como</translation>
    </message>
    <message>
        <source>Save the report as</source>
        <translation>Guardar el informe como</translation>
    </message>
    <message>
        <source>Where is the data now?</source>
        <translation>¿Dónde están ahora los datos?</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunLibrary</name>
    <message>
        <source>Reading the stored runs</source>
        <translation>Leyendo las ejecuciones guardadas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln stored run(s) cannot be read. The first: %1</source>
        <translation>
            <numerusform>No se puede leer %Ln ejecución guardada: %1</numerusform>
            <numerusform>No se pueden leer %Ln ejecuciones guardadas. La primera: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing the run</source>
        <translation>Guardando la ejecución</translation>
    </message>
    <message>
        <source>The run could not be stored, so save it elsewhere before you quit. %1</source>
        <translation>No se pudo guardar la ejecución; guárdela en otro lugar antes de salir. %1</translation>
    </message>
    <message>
        <source>Opening runs</source>
        <translation>Abriendo ejecuciones</translation>
    </message>
    <message>
        <source>Deleting runs</source>
        <translation>Eliminando ejecuciones</translation>
    </message>
    <message>
        <source>Relinking</source>
        <translation>Reenlazando</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunQueue</name>
    <message>
        <source>Point %1 of %2: %3</source>
        <translation>Punto %1 de %2: %3</translation>
    </message>
    <message>
        <source>The sweep could not be stored: %1</source>
        <translation>No se pudo guardar el barrido: %1</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunView</name>
    <message>
        <source>Confusion</source>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Predicciones</translation>
    </message>
    <message>
        <source>ROC and calibration</source>
        <translation>ROC y calibración</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicados</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensamble</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>Diversidad</translation>
    </message>
    <message>
        <source>Trees and rules</source>
        <translation>Árboles y reglas</translation>
    </message>
    <message>
        <source>Atom usage</source>
        <translation>Uso de átomos</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendizaje</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Scoring the run</source>
        <translation>Evaluando la ejecución</translation>
    </message>
    <message>
        <source>Balanced accuracy is the mean recall of the classes. The majority baseline is the accuracy of always predicting the largest class. Kappa is 0 for guessing and 1 for no mistakes.</source>
        <translation>La exactitud balanceada es la sensibilidad media de las clases. La referencia mayoritaria es la exactitud de predecir siempre la clase más grande. Kappa vale 0 al azar y 1 sin errores.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::RunsView</name>
    <message>
        <source>Stored runs</source>
        <translation>Ejecuciones guardadas</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Select several runs with Ctrl or Shift to compare them.</source>
        <translation>Seleccione varias ejecuciones con Ctrl o Mayús para compararlas.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Evaluación</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Balanceada</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Mayoritaria</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>Renombrar la ejecución</translation>
    </message>
    <message>
        <source>Delete runs</source>
        <translation>Eliminar ejecuciones</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln run(s) for good?</source>
        <translation>
            <numerusform>¿Eliminar definitivamente %Ln ejecución?</numerusform>
            <numerusform>¿Eliminar definitivamente %Ln ejecuciones?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SlurmDialog</name>
    <message>
        <source>Write a Slurm script</source>
        <translation>Escribir un script de Slurm</translation>
    </message>
    <message>
        <source>A folder beside the script</source>
        <translation>Una carpeta junto al script</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Fragmentos</translation>
    </message>
    <message>
        <source>The size of the job array, whose tasks divide the tracks and folds. The script reduces it to the limit of the cluster.</source>
        <translation>El tamaño del array de trabajos, cuyas tareas se reparten las pistas y los pliegues. El script lo reduce al límite del clúster.</translation>
    </message>
    <message>
        <source>Cores for each</source>
        <translation>Núcleos por fragmento</translation>
    </message>
    <message>
        <source>The result does not depend on it.</source>
        <translation>No influye en el resultado.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Where bellbird-cli lies on the cluster.</source>
        <translation>Dónde está bellbird-cli en el clúster.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>The folder through which the shards hand on their work.</source>
        <translation>La carpeta por la que los fragmentos se pasan su trabajo.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>The folder for the result and the logs. Drop it on the window afterwards.</source>
        <translation>La carpeta para el resultado y los registros. Suéltela después en la ventana.</translation>
    </message>
    <message>
        <source>Replace a different result (--overwrite)</source>
        <translation>Reemplazar un resultado distinto (--overwrite)</translation>
    </message>
    <message>
        <source>Save script…</source>
        <translation>Guardar script…</translation>
    </message>
    <message>
        <source>Save the script as</source>
        <translation>Guardar el script como</translation>
    </message>
    <message>
        <source>Shell script</source>
        <translation>Script de shell</translation>
    </message>
    <message>
        <source>Started with “sh FILE” on the cluster, the script submits job arrays for the extraction and the folds, and a job that assembles the result. Every node must see the data and the paths below.</source>
        <translation>Al iniciarlo con «sh ARCHIVO» en el clúster, el script envía arrays de trabajos para la extracción y los pliegues, y un trabajo que reúne el resultado. Todos los nodos deben ver los datos y las rutas siguientes.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SongView</name>
    <message>
        <source>Probabilities</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Atom usage</source>
        <translation>Uso de átomos</translation>
    </message>
    <message>
        <source>Members&apos; votes</source>
        <translation>Votos de los miembros</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Probability (%)</source>
        <translation>Probabilidad (%)</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>En la posición actual</translation>
    </message>
    <message>
        <source>The whole song</source>
        <translation>Toda la canción</translation>
    </message>
    <message>
        <source>The last seconds</source>
        <translation>Los últimos segundos</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>En torno a %1</translation>
    </message>
    <message>
        <source>Class dictionary</source>
        <translation>Diccionario de clase</translation>
    </message>
    <message>
        <source>Share of the code (%)</source>
        <translation>Proporción del código (%)</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SweepEditor</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a learning curve</source>
        <translation>Añadir curva de aprendizaje</translation>
    </message>
    <message>
        <source>Sweeps the share of the training songs that is used. The test folds stay the same.</source>
        <translation>Barre la proporción de canciones de entrenamiento que se usa. Los pliegues de prueba no cambian.</translation>
    </message>
    <message>
        <source>Every combination of the values runs on every dataset, with the same folds and repeats.</source>
        <translation>Cada combinación de valores se ejecuta con cada conjunto de datos, con los mismos pliegues y repeticiones.</translation>
    </message>
    <message>
        <source>Add a setting</source>
        <translation>Añadir ajuste</translation>
    </message>
    <message>
        <source>Datasets</source>
        <translation>Conjuntos de datos</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Add a dataset</source>
        <translation>Añadir un conjunto de datos</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Files that are chosen together make one dataset.</source>
        <translation>Los archivos elegidos a la vez forman un conjunto de datos.</translation>
    </message>
    <message>
        <source>Settings to sweep</source>
        <translation>Ajustes que barrer</translation>
    </message>
    <message>
        <source>%1, tested on %2</source>
        <translation>%1, probado con %2</translation>
    </message>
    <message>
        <source>%1 (the open data)</source>
        <translation>%1 (los datos abiertos)</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SweepLibrary</name>
    <message>
        <source>Reading the stored sweeps</source>
        <translation>Leyendo los barridos guardados</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>No se pudo eliminar %1.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::SweepView</name>
    <message numerus="yes">
        <source>%n point(s) failed. The first is %1: %2</source>
        <translation>
            <numerusform>Falló %n punto. Es %1: %2</numerusform>
            <numerusform>Fallaron %n puntos. El primero es %1: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Desviación</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ver resultado</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Opens the selected point&apos;s run on the Results page.</source>
        <translation>Abre la ejecución del punto seleccionado en la página Resultados.</translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>Usar estos ajustes</translation>
    </message>
    <message>
        <source>Opens this sweep&apos;s data and settings, to run it again or with more values. Points that are in the cache take no time.</source>
        <translation>Abre los datos y ajustes de este barrido, para repetirlo o ampliarlo con más valores. Los puntos que están en la caché son inmediatos.</translation>
    </message>
    <message>
        <source>No sweeps yet</source>
        <translation>Aún no hay barridos</translation>
    </message>
    <message>
        <source>A sweep runs the experiment for each value of some settings, or on several datasets, and plots the accuracy.</source>
        <translation>Un barrido ejecuta el experimento con cada valor de algunos ajustes, o con varios conjuntos de datos, y grafica la exactitud.</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>What runs along the horizontal axis. All else that varies makes the lines.</source>
        <translation>Lo que va en el eje horizontal. Todo lo demás que varía forma las líneas.</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Qué se cuenta</translation>
    </message>
    <message>
        <source>Tracks and windows</source>
        <translation>Pistas y ventanas</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Ventanas</translation>
    </message>
    <message>
        <source>Whiskers of one standard deviation over the folds.</source>
        <translation>Barras de una desviación estándar entre pliegues.</translation>
    </message>
    <message>
        <source>Delete this sweep&apos;s figure and table? Its runs stay on the Results page.</source>
        <translation>¿Eliminar el gráfico y la tabla de este barrido? Sus ejecuciones quedan en la página Resultados.</translation>
    </message>
    <message>
        <source>Take this sweep off the list? Its files stay where they are.</source>
        <translation>¿Quitar este barrido de la lista? Sus archivos quedan donde están.</translation>
    </message>
    <message>
        <source>Delete the sweep</source>
        <translation>Eliminar el barrido</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Task</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::TrackPane</name>
    <message>
        <source>%1 is no longer there. If the collection has moved, relink the run.</source>
        <translation>%1 ya no está ahí. Si la colección se ha movido, reenlace la ejecución.</translation>
    </message>
    <message>
        <source>A MIDI file has no sound to show or play. Explore shows its notes.</source>
        <translation>Un archivo MIDI no tiene sonido que mostrar ni reproducir. Explorar muestra sus notas.</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Espectrograma</translation>
    </message>
    <message>
        <source>Play this track</source>
        <translation>Reproducir pista</translation>
    </message>
    <message>
        <source>Choose a track to see it. A double click or Enter plays it.</source>
        <translation>Elija una pista para verla. Un doble clic o Intro la reproduce.</translation>
    </message>
    <message>
        <source>This is a row of a feature file, so there is no sound to show or play.</source>
        <translation>Es una fila de un archivo de características, así que no hay sonido que mostrar ni reproducir.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::TrackPictures</name>
    <message>
        <source>Choose or drop a track</source>
        <translation>Elija o suelte una pista</translation>
    </message>
    <message>
        <source>Analysing %1</source>
        <translation>Analizando %1</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::TrackView</name>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Same zoom</source>
        <translation>Mismo zoom</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Espectro</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Notes and chords</source>
        <translation>Notas y acordes</translation>
    </message>
    <message>
        <source>Keeps this track on the left, and shows the next one that you choose or drop beside it.</source>
        <translation>Mantiene esta pista a la izquierda y muestra a su lado la siguiente que elija o suelte.</translation>
    </message>
    <message>
        <source>Shows the same stretch of time in both tracks.</source>
        <translation>Muestra el mismo intervalo de tiempo en ambas pistas.</translation>
    </message>
    <message>
        <source>Look and listen</source>
        <translation>Mire y escuche</translation>
    </message>
    <message>
        <source>Drop a song or a folder of music to see its spectrum, rhythm, notes and chords.</source>
        <translation>Suelte una canción o una carpeta de música para ver su espectro, ritmo, notas y acordes.</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::TracksView</name>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instancias</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Narrows the list only. Exclude what experiments should not use.</source>
        <translation>Solo filtra la lista. Excluya lo que los experimentos no deban usar.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Excluidas</translation>
    </message>
    <message>
        <source>Relabelled</source>
        <translation>Reetiquetadas</translation>
    </message>
    <message>
        <source>Flagged by the audit</source>
        <translation>Con hallazgos</translation>
    </message>
    <message>
        <source>Without a label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>%L1 shown</source>
        <translation>%L1 a la vista</translation>
    </message>
    <message>
        <source>%L1 of %L2 selected</source>
        <translation>Selección: %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>bellbird::gui::Workbench</name>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>The settings of %1 are in place.</source>
        <translation>Se aplicaron los ajustes de %1.</translation>
    </message>
    <message>
        <source>The settings are in place, but their data could not be opened:</source>
        <translation>Se aplicaron los ajustes, pero no se pudieron abrir sus datos:</translation>
    </message>
    <message>
        <source>Composing the demo</source>
        <translation>Componiendo la demo</translation>
    </message>
    <message numerus="yes">
        <source>Trained on %Ln track(s) and saved as %1</source>
        <translation>
            <numerusform>Entrenado con %Ln pista y guardado como %1</numerusform>
            <numerusform>Entrenado con %Ln pistas y guardado como %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Training the model %1</source>
        <translation>Entrenando el modelo %1</translation>
    </message>
    <message>
        <source>Training on all the data</source>
        <translation>Entrenando con todos los datos</translation>
    </message>
    <message>
        <source>Extracting features</source>
        <translation>Extrayendo características</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n feature file(s) to %1</source>
        <translation>
            <numerusform>Se escribió %n archivo de características en %1</numerusform>
            <numerusform>Se escribieron %n archivos de características en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardando</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s); the first: %1</source>
        <translation>
            <numerusform>%Ln problema: %1</numerusform>
            <numerusform>%Ln problemas; el primero: %1</numerusform>
        </translation>
    </message>
</context>
</TS>
