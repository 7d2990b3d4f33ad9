import java.io.BufferedReader;
import java.io.FileReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import weka.classifiers.Classifier;
import weka.core.Instances;
import weka.core.Utils;

/**
 * The trainings and predictions of a Cartesian ensemble in Weka 3.6, on every core.
 *
 * <pre>WekaEnsemble FOLDS.csv OUTER INNER A.arff B.arff ...</pre>
 *
 * FOLDS.csv gives each ID its fold, from 1. The first OUTER folds are run, each with INNER inner folds. A line for
 * each model has its file, learner, thread seconds and ID=label pairs; the last line has the wall seconds.
 */
public class WekaEnsemble {
  static final String FUNCTIONS = "weka.classifiers.functions.";
  static final Map<String, String> SCHEMES = new LinkedHashMap<>();
  static final Map<String, Integer> FOLDS = new HashMap<>();

  static {
    SCHEMES.put("nb", "weka.classifiers.bayes.NaiveBayes");
    SCHEMES.put("1nn", "weka.classifiers.lazy.IBk");
    SCHEMES.put("3nn", "weka.classifiers.lazy.IBk -K 3 -A "
        + "\"weka.core.neighboursearch.LinearNNSearch -A weka.core.ManhattanDistance\"");
    SCHEMES.put("ripper", "weka.classifiers.rules.JRip");
    SCHEMES.put("c45", "weka.classifiers.trees.J48");
    SCHEMES.put("reptree", "weka.classifiers.trees.REPTree");
    SCHEMES.put("rf", "weka.classifiers.trees.RandomForest -I 100");
    SCHEMES.put("svm-lin", FUNCTIONS + "SMO");
    SCHEMES.put("svm-quad", FUNCTIONS + "SMO -K \"" + FUNCTIONS + "supportVector.PolyKernel -E 2\"");
    SCHEMES.put("svm-puk", FUNCTIONS + "SMO -K " + FUNCTIONS + "supportVector.Puk");
  }

  static List<String> predict(String scheme, Instances train, Instances test) throws Exception {
    String[] options = Utils.splitOptions(SCHEMES.get(scheme));
    String name = options[0];
    options[0] = "";
    Classifier model = Classifier.forName(name, options);
    model.buildClassifier(train);
    List<String> labels = new ArrayList<>();
    for (int i = 0; i < test.numInstances(); i++) {
      labels.add(test.classAttribute().value((int) model.classifyInstance(test.instance(i))));
    }
    return labels;
  }

  static String evaluate(Instances data, List<String> ids, String scheme, int outer, int inner) throws Exception {
    long start = System.nanoTime();
    StringBuilder pairs = new StringBuilder();
    for (int fold = 1; fold <= outer; fold++) {
      Instances train = new Instances(data, 0), test = new Instances(data, 0);
      List<String> tested = new ArrayList<>();
      for (int i = 0; i < ids.size(); i++) {
        boolean heldOut = FOLDS.get(ids.get(i)) == fold;
        (heldOut ? test : train).add(data.instance(i));
        if (heldOut) tested.add(ids.get(i));
      }
      List<String> labels = predict(scheme, train, test);
      for (int i = 0; i < labels.size(); i++) pairs.append('\t').append(tested.get(i)).append('=').append(labels.get(i));
      train.randomize(new Random(1));
      if (inner > 0) train.stratify(inner);
      for (int i = 0; i < inner; i++) predict(scheme, train.trainCV(inner, i), train.testCV(inner, i));
    }
    return scheme + "\t" + seconds(start) + pairs;
  }

  static double seconds(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  public static void main(String[] args) throws Exception {
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      String[] cells = line.split(",");
      if (!cells[1].equals("fold")) FOLDS.put(cells[0], Integer.parseInt(cells[1]));
    }
    int outer = Integer.parseInt(args[1]), inner = Integer.parseInt(args[2]);
    List<Callable<String>> jobs = new ArrayList<>();
    for (int i = 3; i < args.length; i++) {
      String file = args[i];
      Instances data = new Instances(new BufferedReader(new FileReader(file)));
      List<String> ids = new ArrayList<>();
      for (int row = 0; row < data.numInstances(); row++) ids.add(data.instance(row).stringValue(0));
      data.deleteStringAttributes();
      data.setClassIndex(data.numAttributes() - 1);
      for (String scheme : SCHEMES.keySet()) jobs.add(() -> file + "\t" + evaluate(data, ids, scheme, outer, inner));
    }
    long start = System.nanoTime();
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    for (Future<String> row : pool.invokeAll(jobs)) System.out.println(row.get());
    pool.shutdown();
    System.out.println(seconds(start));
  }
}
